"""The model answer. Put others beside it, in any language, and `check` compares them."""

import sys

print(sum(int(line) for line in sys.stdin))
