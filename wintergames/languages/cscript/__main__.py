"""Usage: cscript SCRIPT [ARGUMENT]... | --check SCRIPT | --serve DESCRIPTOR MARKER | --version"""

import signal
import sys
from pathlib import Path

from . import engine, script, warm

for stop in (signal.SIGINT, signal.SIGPIPE):
    signal.signal(stop, signal.SIG_DFL)

match sys.argv[1:]:
    case ["--version"]:
        print(engine.VERSION)
    case ["--serve", descriptor, marker]:
        warm.serve(int(descriptor), marker.encode())
    case ["--check", path]:
        sys.exit(script.check(Path(path)))
    case [path, *arguments] if Path(path).is_file():
        sys.exit(script.run(Path(path), arguments))
    case _:
        sys.exit(__doc__)
