import sys
from pathlib import Path

lengths = dict(enumerate(Path(sys.argv[1]).read_text().split()[1:], 1))
chosen = [int(word) if word.isdecimal() else 0 for word in sys.stdin.read().split()]
if len(chosen) != 2 or len(lengths.keys() & chosen) != 2:
    fault = "The answer is the numbers of two different skis."
elif lengths[chosen[0]] != lengths[chosen[1]]:
    fault = "These two skis differ in length."
else:
    sys.exit(42)
Path(sys.argv[3], "teammessage.txt").write_text(fault)
sys.exit(43)
