"""Run or check one script, and report what stops it."""

import re
import sys
from pathlib import Path

from . import MISSING_OBJECT_MESSAGE, MISSING_OBJECT_STATUS
from .date_functions import DATE_FUNCTIONS
from .functions import FUNCTIONS, Random
from .parsing import parse
from .running import Interpreter
from .script_errors import MissingObject, ScriptError
from .text_stream import to_utf16
from .values import whole
from .wscript import WScript

PYTHON_FRAMES = 30_000  # The recursion limit. Each call in a script takes about ten frames.


def run(path: Path, arguments: list[str], *, check_only: bool = False) -> int:
    """The exit code. With `check_only`, the script is parsed and not run."""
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
    position = error.position or 0
    before = source[:position].split("\n")

    def as_spelled(name: re.Match[str]) -> str:
        """The name as the script spells it, since the parser keeps it in capitals."""
        found = re.search(rf"\b{name[0]}\b", source[position:], re.IGNORECASE)
        return found[0] if found else name[0]

    description = re.sub(r"(?<=')[A-Z][A-Z0-9_]*(?='$)", as_spelled, error.description)
    place = f"{path.name}({len(before)}, {len(before[-1]) + 1})"
    return f"{place} VBScript {stage} error: {description}"
