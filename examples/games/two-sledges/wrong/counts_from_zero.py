# Mistake: it counts the places from 0.
from itertools import combinations

load = int(input())
sledges = enumerate(map(int, input().split()))
print(*next((i, j) for (i, a), (j, b) in combinations(sledges, 2) if a + b == load))
