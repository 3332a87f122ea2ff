"""Prepares Python for a judged program: hides the model answers, and sends prompts to stderr.

It imports nothing that a plain start has not, so that the program finds the usual modules loaded.
"""

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any

SOLUTIONS = os.path.realpath(os.environ["WINTERGAMES_SOLUTIONS"])
plain_input = input


class OnlyCommon:
    """A path hook that hides every module in the folder of model answers except `common`.

    A solution's last lines import `common`. The hook compares real paths, so it applies by whatever
    path a program reaches the folder.
    """

    def __init__(self, folder: str) -> None:
        if os.path.realpath(folder) != SOLUTIONS:
            raise ImportError
        self._finder = sys.path_hooks[-1](folder)

    def find_spec(self, name: str, target: object = None) -> "ModuleSpec | None":
        return self._finder.find_spec(name) if name == "common" else None


def input_with_prompt_on_stderr(prompt: object = "", /) -> str:
    """Replace `input`, so that its prompt is not judged as part of the output."""
    if prompt != "":
        print(prompt, file=sys.stderr)
    try:
        return plain_input()
    except BaseException as error:
        error.__traceback__ = None  # The traceback ends at the program's own line.
        raise


def keep_line_ends() -> None:
    """Write a line feed as it is, and read standard input as it is, as on Linux."""
    plain_open = open

    def open_exactly(file: "Any", mode: str = "r", *more: "Any", **named: "Any") -> "Any":
        """Replace `open`, so that a text file is written with line feeds by default."""
        stream: Any = plain_open(file, mode, *more, **named)
        newline = more[3] if len(more) > 3 else named.get("newline")
        if newline is None and "b" not in mode and "r" not in mode:
            stream.reconfigure(newline="\n")
        return stream

    vars(builtins)["open"] = vars(sys.modules["io"])["open"] = open_exactly
    vars(os)["linesep"] = "\n"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, sys.modules["io"].TextIOWrapper) and not stream.isatty():
            stream.reconfigure(newline="\n")


def import_shadowed_sitecustomize() -> None:
    """Import the `sitecustomize` that this file shadows. Homebrew and Debian each have one."""
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = ours


sys.path[sys.path.index(os.path.dirname(__file__))] = SOLUTIONS  # noqa: PTH120
sys.path_hooks.insert(0, OnlyCommon)
sys.path_importer_cache.pop(SOLUTIONS, None)
if not (os.isatty(0) or "WINTERGAMES_TERMINAL" in os.environ):
    builtins.input = input_with_prompt_on_stderr
if os.linesep != "\n":
    keep_line_ends()
import_shadowed_sitecustomize()
