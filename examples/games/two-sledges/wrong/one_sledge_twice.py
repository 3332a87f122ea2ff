# Mistake: it lets one sledge count as both.
from itertools import product

load = int(input())
sledges = enumerate(map(int, input().split()), start=1)
print(*next((i, j) for (i, a), (j, b) in product(sledges, repeat=2) if a + b == load))
