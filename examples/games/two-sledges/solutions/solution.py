"""Try every pair."""

from itertools import combinations

load = int(input())
sledges = enumerate(map(int, input().split()), start=1)
print(*next((i, j) for (i, a), (j, b) in combinations(sledges, 2) if a + b == load))
