"""Run or check one script, and report what stops it."""

import re
import sys
from pathlib import Path

from . import MISSING_OBJECT_MESSAGE, MISSING_OBJECT_STATUS, date_functions, functions
from .operators import OPERATORS
from .parsing import parse
from .running import Interpreter
from .script_errors import MissingObject, Quit, ScriptError
from .text_stream import to_utf16
from .wscript import WScript

PYTHON_FRAMES = 30_000
"""A call in a script takes about ten."""


def read(path: Path) -> str:
    return to_utf16(path.read_text(encoding="utf-8-sig", errors="replace"))


def check(path: Path) -> int:
    """The exit code: 0 if the script parses."""
    source = read(path)
    try:
        parse(source)
    except ScriptError as error:
        print(_report(error, "compilation", path, source), file=sys.stderr)
        return 1
    return 0


def run(path: Path, arguments: list[str]) -> int:
    """The exit code."""
    if status := check(path):
        return status
    source, host = read(path), WScript(path, arguments)
    names = (
        functions.FUNCTIONS | date_functions.FUNCTIONS | functions.Random().names() | host.names()
    )
    usual_frames = sys.getrecursionlimit()
    sys.setrecursionlimit(PYTHON_FRAMES)
    try:
        Interpreter(names, OPERATORS).run(parse(source))
    except Quit as request:
        return request.status % 256
    except MissingObject as missing:
        status, message = MISSING_OBJECT_STATUS, f"{MISSING_OBJECT_MESSAGE}{missing}."
    except ScriptError as error:
        status, message = 1, _report(error, "runtime", path, source)
    else:
        return 0
    finally:
        sys.setrecursionlimit(usual_frames)
    host.StdErr.WriteLine(message)
    return status


def _report(error: ScriptError, stage: str, path: Path, source: str) -> str:
    position = error.position or 0
    before = source[:position].split("\n")

    def as_spelled(name: re.Match[str]) -> str:
        """The parser keeps names in capitals."""
        found = re.search(rf"\b{name[0]}\b", source[position:], re.IGNORECASE)
        return found[0] if found else name[0]

    description = re.sub(r"(?<=')[A-Z][A-Z0-9_]*(?='$)", as_spelled, error.description)
    place = f"{path.name}({len(before)}, {len(before[-1]) + 1})"
    return f"{place} VBScript {stage} error: {description}"
