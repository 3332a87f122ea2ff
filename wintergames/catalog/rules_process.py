"""Call an event's code in a worker process, so that it can neither hang nor end the kit.

A message is a length and a pickle. rules_worker.py is the other end.
"""

import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from wintergames import places
from wintergames.errors import ExitCode, InternalError, RulesError

Value = TypeVar("Value")

SECONDS = 10
HEADER = 8
START = """
import os, signal, sys, traceback
signal.signal(signal.SIGINT, signal.SIG_DFL)
sys.path[:] = sys.argv[1:]
replies = os.fdopen(os.dup(1), "wb")
try:
    from wintergames.catalog.rules_worker import serve
    serve(replies)
except Exception:
    replies.write(traceback.format_exc().encode())
    replies.flush()
    os._exit(1)
"""
"""The worker's main program. If the kit's own code fails, it sends a traceback as its reply."""


class RulesFile(NamedTuple):
    """An event's `rules.py`, as a worker needs to know it."""

    path: Path
    home: Path
    key: str
    """A worker loads the rules again when this changes."""


def send(pipe: IO[bytes], message: object) -> None:
    data = pickle.dumps(message)
    pipe.write(len(data).to_bytes(HEADER) + data)
    pipe.flush()


class _Worker:
    """A worker process, which serves one call at a time."""

    def __init__(self) -> None:
        self.interrupted = False
        self.process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-c", START, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )

    def exchange(self, message: object, rules: RulesFile) -> tuple[str, Any]:
        """Send `message` to the worker, and return the kind and the content of its reply."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError):  # If the worker has ended, the read below reports it.
            send(self.process.stdin, message)
        header = self.process.stdout.read(HEADER)
        if header == b"Tracebac":
            traceback = (header + self.process.stdout.read()).decode(errors="replace")
            raise InternalError("worker for rules.py", traceback)
        if header == b"Timeout ":  # The worker's watchdog has written a traceback, and ended it.
            traceback = self.process.stdout.read().decode(errors="replace")
            found = re.search(rf'{re.escape(rules.path.name)}", line (\d+)', traceback)
            line = f", line {found[1]}" if found else ""
            fault = f"{line}: it took more than {SECONDS} s."
        elif not header:
            fault = ": it ended its process."
        else:
            try:
                reply: tuple[str, Any] = pickle.loads(
                    self.process.stdout.read(int.from_bytes(header))
                )
                return reply
            except Exception as error:
                fault = f": it gave something that the kit cannot read ({error})."
        if self.interrupted:
            raise CancelledError
        raise RulesError(places.shown(rules.path) + fault, ExitCode.NOT_RUN)

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


_idle: list[_Worker] = []
_busy: set[_Worker] = set()


def call(
    rules: RulesFile,
    work: Callable[..., Value],
    *arguments: object,
    answer: Callable[..., object] = lambda: None,
) -> Value:
    """Return `work(RULES, *arguments)`, computed in a worker process.

    `answer` is called in this process for each `rules_worker.ask`. Raises RulesError for any fault
    in the event's code.
    """
    try:
        worker = _idle.pop()
    except IndexError:
        worker = _Worker()
    _busy.add(worker)
    try:
        kind, content = worker.exchange((Path.cwd(), SECONDS, rules, work, arguments), rules)
        while kind == "ask":
            kind, content = worker.exchange(answer(*content), rules)
    except BaseException:
        worker.close()
        raise
    finally:
        _busy.discard(worker)
    if not worker.interrupted:
        _idle.append(worker)
    if kind == "fault":
        raise RulesError(*content)
    result: Value = content
    return result


def interrupt() -> None:
    """Kill the busy workers, so that every call in progress raises CancelledError."""
    for worker in list(_busy):
        worker.interrupted = True
        worker.process.kill()


def close_idle_workers() -> None:
    with suppress(IndexError):
        while True:
            _idle.pop().close()
