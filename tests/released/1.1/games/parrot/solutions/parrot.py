import sys

for _ in range(int(sys.argv[1])):
    word = input()
    print(word, word)
