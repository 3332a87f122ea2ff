from reading import numbers

[load], sledges = numbers(), numbers()
seen = {}
for place, weight in enumerate(sledges, start=1):
    if load - weight in seen:
        print(seen[load - weight], place)
        break
    seen[weight] = place
