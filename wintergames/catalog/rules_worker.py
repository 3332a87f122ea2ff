"""The worker process that loads an event's `rules.py` and runs it: see rules_process.py."""

import faulthandler
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from wintergames import places
from wintergames.catalog.rules import Rules
from wintergames.catalog.rules_process import HEADER, RulesFile, send
from wintergames.errors import ExitCode, RulesError

POLL_SECONDS = 0.25


class _Kit:
    """The pipes to the kit's process, and the state of its latest request."""

    requests: IO[bytes]
    replies: IO[bytes]
    seconds: float
    call: object = None
    """An object that identifies the call in progress, or None between calls."""
    rules: RulesFile


imported: dict[Path, list[Path]] = {}
"""The helpers that each rules file has imported."""


def import_folders(home: Path) -> list[Path]:
    """Return the folders from which the rules of the event at `home` may import helpers.

    The built-in events' folder comes last, so that a copy of a built-in event works.
    """
    return list(dict.fromkeys([home, home.parent, places.FIXTURES]))


@contextmanager
def importing_from(folders: Sequence[Path]) -> Iterator[list[Path]]:
    """Allow imports from `folders`, and yield a list that gets the imported files at the end.

    The helpers are then unloaded, since two folders of events may have helpers of one name.
    """
    path, modules, helpers = sys.path[:], set(sys.modules), list[Path]()
    sys.path += map(str, folders)
    sys.dont_write_bytecode = True  # Leave no __pycache__ in the author's folder.
    try:
        yield helpers
    finally:
        sys.path[:] = path
        for folder in folders:
            sys.path_importer_cache.pop(str(folder), None)
        for name in set(sys.modules) - modules:
            top = name.partition(".")[0]
            if any((f / top).is_dir() or (f / f"{top}.py").is_file() for f in folders):
                file = getattr(sys.modules.pop(name), "__file__", None)
                helpers += [Path(file)] if file else []


def run_module(path: Path, home: Path) -> ModuleType:
    # Dataclasses look their module up by its name.
    module = sys.modules["wintergames_rules"] = ModuleType("wintergames_rules")
    module.__file__ = str(path)
    with importing_from(import_folders(home)) as imported[path]:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def load_rules(path: Path, home: Path) -> Rules:
    rules = getattr(run_module(path, home), "RULES", None)
    if not isinstance(rules, Rules):
        raise RulesError(f"{places.shown(path)} must set RULES = Rules(...).")
    if rules.drawn and not rules.check:
        raise RulesError(f"{places.shown(path)}: `drawn` needs `check`, to say what is valid.")
    return rules


def described(error: BaseException) -> str:
    """Describe an exception from an author's code in one line, with its file and line number."""
    path, frames = _Kit.rules.path, traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    message = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, message = [error.lineno], error.msg
    line = f", line {lines[-1]}" if lines else ""
    return f"{places.shown(path)}{line}: {type(error).__name__}: {message}".removesuffix(": ")


def _receive() -> Any:
    if header := _Kit.requests.read(HEADER):
        return pickle.loads(_Kit.requests.read(int.from_bytes(header)))
    os._exit(0)


def _reset_timeout() -> None:
    """Restart the kill timer every 0.25 s, unless the same call is still running.

    The timer needs no help from the interpreter, so it ends even an endless regex. Restarting it
    starts a thread, which is too slow to do for every call.
    """
    seen, replies = None, _Kit.replies.fileno()
    while True:
        if (call := _Kit.call) is None or call is not seen:
            faulthandler.dump_traceback_later(_Kit.seconds + POLL_SECONDS, exit=True, file=replies)
        seen = call
        time.sleep(POLL_SECONDS)


def _reply(kind: str, content: object) -> None:
    _Kit.call = None
    with suppress(OSError):  # The kit has gone.
        send(_Kit.replies, (kind, content))


def ask(*question: object) -> Any:
    """Call the kit's `answer` with `question`, and return the result. The time limit restarts."""
    _reply("ask", question)
    answer = _receive()
    _Kit.call = object()
    return answer


def serve(replies: IO[bytes]) -> None:
    """Answer the kit's requests until it closes the pipe."""
    _Kit.requests, _Kit.replies = os.fdopen(os.dup(0), "rb"), replies
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # Send what the rules print to stderr, where their author sees it.
    sys.stdout = sys.stderr
    # Import this before any timer starts, since Hypothesis is slow to load.
    __import__("wintergames.authoring")
    loaded: dict[Path, tuple[str, Rules]] = {}
    timer_thread = threading.Thread(target=_reset_timeout, daemon=True)
    while True:
        folder, _Kit.seconds, _Kit.rules, work, arguments = _receive()
        path, home, key = _Kit.rules
        _Kit.call = object()
        if not timer_thread.ident:
            timer_thread.start()
        try:
            os.chdir(folder)
            if path not in loaded or loaded[path][0] != key:
                loaded[path] = key, load_rules(path, home)
            _reply("done", work(loaded[path][1], *arguments))
        except BaseException as error:
            fault = str(error) if isinstance(error, RulesError) else described(error)
            left = isinstance(error, SystemExit) and path in loaded
            _reply("fault", (fault, ExitCode.NOT_RUN if left else ExitCode.BAD_INPUT))
