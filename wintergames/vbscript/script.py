"""Usage: vbscript SCRIPT [ARGUMENT]... | --check SCRIPT | --serve REQUESTS MARKER | --version"""

import gc
import io
import os
import re
import signal
import sys
from pathlib import Path

from . import MISSING_OBJECT_MESSAGE, MISSING_OBJECT_STATUS
from .date_functions import DATE_FUNCTIONS
from .functions import FUNCTIONS
from .interpreter import Interpreter
from .parsing import parse
from .random_numbers import Random
from .script_errors import MissingObject, ScriptError
from .text_stream import to_utf16
from .values import VERSION, whole
from .wscript import WScript

PYTHON_FRAMES = 30_000  # The recursion limit. Each call in a script takes about ten frames.
# A reply cannot carry an exit code. `?` asks for a fresh run, which can report a missing object.
REPLIES = {0: b"0\n", MISSING_OBJECT_STATUS: b"?\n"}


def run(path: Path, arguments: list[str], *, check_only: bool = False) -> int:
    """Run the script at `path`, and return its exit code. With `check_only`, only parse it."""
    source = to_utf16(path.read_text(encoding="utf-8-sig", errors="replace"))
    host, stage = WScript(path, arguments), "compilation"
    names = FUNCTIONS | DATE_FUNCTIONS | Random().names() | host.names()
    usual_frames = sys.getrecursionlimit()
    try:
        program = parse(source)
        if not check_only:
            stage = "runtime"
            sys.setrecursionlimit(PYTHON_FRAMES)
            Interpreter(names).run(program)
    except SystemExit as request:
        return whole(request.code) % 256
    except MissingObject as missing:
        host.StdErr.WriteLine(f"{MISSING_OBJECT_MESSAGE}{missing}.")
        return MISSING_OBJECT_STATUS
    except ScriptError as error:
        host.StdErr.WriteLine(_report(error, stage, path, source))
        return 1
    finally:
        sys.setrecursionlimit(usual_frames)
    return 0


def _report(error: ScriptError, stage: str, path: Path, source: str) -> str:
    """Describe `error` as cscript does, with the file's name, the line and the column."""
    position = error.position or 0
    before = source[:position].split("\n")

    def as_spelled(name: re.Match[str]) -> str:
        """Return the name as the script spells it, since the parser keeps it in capitals."""
        found = re.search(rf"\b{name[0]}\b", source[position:], re.IGNORECASE)
        return found[0] if found else name[0]

    description = re.sub(r"(?<=')[A-Z][A-Z0-9_]*(?='$)", as_spelled, error.description)
    place = f"{path.name}({len(before)}, {len(before[-1]) + 1})"
    return f"{place} VBScript {stage} error: {description}"


def serve(requests: int | str, marker: bytes) -> None:
    """Run scripts as a warm host. Each gets a new interpreter, so that no state is kept.

    `requests` is the descriptor or path of a stream with a script's path on each line. After each
    script's output come `marker` and a reply.
    """
    gc.freeze()  # The collection after each script can then skip all that is loaded so far.
    with open(requests, "rb") as lines:  # noqa: PTH123
        os.write(1, marker + REPLIES[0])
        for request in lines:
            with os.fdopen(0, closefd=False) as sys.stdin:
                status = run(Path(os.fsdecode(request[:-1])), [])
            sys.stdout.flush()
            gc.collect()  # This closes the files that the script left open.
            os.write(1, marker + REPLIES.get(status, b"1\n"))


def main() -> None:
    """Run the command line. Ctrl-C or a closed pipe ends the process without a traceback."""
    for stop in (each for each in signal.Signals if each.name in ("SIGINT", "SIGPIPE")):
        signal.signal(stop, signal.SIG_DFL)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(newline="\n")  # Scripts write their own CRLF.
    match sys.argv[1:]:
        case ["--version"]:
            print(VERSION)
        case ["--serve", source, marker]:
            serve(int(source) if source.isdecimal() else source, marker.encode())
        case ["--check", path]:
            sys.exit(run(Path(path), [], check_only=True))
        case [path, *arguments] if Path(path).is_file():
            sys.exit(run(Path(path), arguments))
        case _:
            sys.exit(__doc__)
