"""What the command line needs of the platform: single keys, Ctrl-C, and a closed output."""

import os
import select
import signal
import sys
import termios
import threading
import tty
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def _handle_all(handler: Any) -> None:
    for number in SIGNALS:
        signal.signal(number, handler)


def _interrupt(*_: object) -> NoReturn:
    _handle_all(signal.SIG_IGN)  # Let nothing cut the cleaning up short.
    raise KeyboardInterrupt


def _was_interrupted() -> bool:
    return signal.getsignal(signal.SIGINT) is signal.SIG_IGN


def _interrupt_again(dropped: Any) -> None:
    """Python drops an exception that is raised in a finaliser, and every import runs one."""
    if dropped.exc_type is KeyboardInterrupt:
        _handle_all(_interrupt)
        threading.Timer(0.01, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(dropped)


@contextmanager
def interruptible() -> Iterator[None]:
    """Within this, each of the signals raises KeyboardInterrupt."""
    handlers, hook = {number: signal.getsignal(number) for number in SIGNALS}, sys.unraisablehook
    sys.unraisablehook = _interrupt_again
    _handle_all(_interrupt)
    try:
        yield
    except Exception as error:
        if _was_interrupted():  # An import that is cut short may fail with an error of its own.
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = hook
        if not _was_interrupted():
            for number, handler in handlers.items():
                signal.signal(number, handler)


END_OF_INPUT = "\x04"


@contextmanager
def single_keys() -> Iterator[None]:
    before = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)


def output_hung_up() -> bool:
    poll = select.poll()
    poll.register(1, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0))


def next_key(seconds: float) -> str:
    """The key, or nothing if none is pressed in that time."""
    if not select.select([sys.stdin], [], [], seconds)[0]:
        return ""
    return os.read(sys.stdin.fileno(), 1).decode(errors="replace") or END_OF_INPUT
