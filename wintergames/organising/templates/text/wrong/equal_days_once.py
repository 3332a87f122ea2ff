# Mistake: it counts equal days only once.
import sys

print(sum({int(line) for line in sys.stdin}))
