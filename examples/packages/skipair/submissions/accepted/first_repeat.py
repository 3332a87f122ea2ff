input()
seen = {}
for number, length in enumerate(input().split(), 1):
    if length in seen:
        print(seen[length], number)
        break
    seen[length] = number
