"""What the command line needs of the platform: keys, Ctrl-C, its console and its shell's quotes."""

import os
import re
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TypeVar

Value = TypeVar("Value")

END_OF_INPUT = "\x04"


def _quoted_for_windows(word: str) -> str:
    """Quote a word for cmd and PowerShell alike; or, where that cannot be done, for PowerShell."""
    if re.fullmatch(r"[\w.:/\\+-]+", word):
        return word
    return "'" + word.replace("'", "''") + "'" if re.search('["$`%]', word) else f'"{word}"'


def join_windows_command(words: Sequence[str]) -> str:
    """Return a command line that runs as it stands in PowerShell and in cmd.

    PowerShell takes a line that begins with a quote for a string, and its remedy, `&`, is an error
    in cmd. So the quotes around the program's path open after its first character.
    """
    program, *arguments = words
    start = re.match(r"[A-Za-z]:\\|\\\\|.", program)
    cut = start.end() if start and program[start.end() :] else 0
    quoted = map(_quoted_for_windows, [program[cut:], *arguments])
    return program[:cut] + " ".join(quoted)


if sys.platform == "win32":
    import msvcrt

    SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
    END_KEYS = "Ctrl-Z and Enter"
    PIPE_ENCODING = "utf-8"
    WAKE_SECONDS: float | None = 0.1
    UNDERSTANDS_ESCAPES = 0x4

    def _press_ctrl_c() -> None:
        signal.raise_signal(signal.SIGINT)

    def prepare_console() -> None:
        """Turn on the console's escape codes.

        A console that is too old for them gets no colours.
        """
        import pywintypes
        import win32console

        for stream in (sys.stdout, sys.stderr):
            if stream.isatty():
                try:
                    handle = msvcrt.get_osfhandle(stream.fileno())
                    console = win32console.PyConsoleScreenBufferType(handle)
                    console.SetConsoleMode(console.GetConsoleMode() | UNDERSTANDS_ESCAPES)
                except pywintypes.error:
                    os.environ["TERM"] = "dumb"

    @contextmanager
    def single_keys() -> Iterator[None]:
        yield

    def next_key(seconds: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(seconds)
            return ""
        key = msvcrt.getwch()
        if key in "\0\xe0" and msvcrt.kbhit():  # An arrow or the like, whose code follows.
            msvcrt.getwch()
        return {"\r": "\n", "\x1a": END_OF_INPUT}.get(key, key)

    def output_hung_up() -> bool:
        """Return False, since Windows reports a closed output only at the next write."""
        return False

    def split_command(line: str) -> list[str]:
        """Split a command line into words, keeping backslashes, which are part of paths."""
        words = shlex.shlex(line, posix=True)
        words.whitespace_split, words.escape, words.commenters = True, "", ""
        return list(words)

    join_command = join_windows_command

else:
    import select
    import termios
    import tty

    SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
    END_KEYS = "Ctrl-D"
    PIPE_ENCODING = ""
    WAKE_SECONDS: float | None = None
    split_command, join_command = shlex.split, shlex.join

    def _press_ctrl_c() -> None:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    def prepare_console() -> None:
        pass

    @contextmanager
    def single_keys() -> Iterator[None]:
        """Make the terminal deliver each key at once, without Enter, within the block."""
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def next_key(seconds: float) -> str:
        """Return the next key, or "" if none is pressed within `seconds`."""
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        return os.read(sys.stdin.fileno(), 1).decode(errors="replace") or END_OF_INPUT

    def output_hung_up() -> bool:
        if not hasattr(select, "poll"):  # Some builds for macOS lack it. The next write will tell.
            return False
        poll = select.poll()
        poll.register(1, select.POLLOUT)
        return any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0))


def result_of(future: Future[Value]) -> Value:
    """Wait for the future's result, in short steps on Windows, where Ctrl-C cannot end a wait."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(WAKE_SECONDS)
    return future.result()


def _handle_all(handler: Any) -> None:
    for number in SIGNALS:
        signal.signal(number, handler)


def _interrupt(*_: object) -> NoReturn:
    _handle_all(signal.SIG_IGN)  # Ignore further signals, so that the clean-up can finish.
    raise KeyboardInterrupt


def _was_interrupted() -> bool:
    return signal.getsignal(signal.SIGINT) is signal.SIG_IGN


def _interrupt_again(dropped: Any) -> None:
    """Send Ctrl-C again if Python dropped the KeyboardInterrupt. This is an unraisable hook.

    Python drops an exception that is raised in a finaliser, and every import runs one.
    """
    if dropped.exc_type is KeyboardInterrupt:
        _handle_all(_interrupt)
        threading.Timer(0.01, _press_ctrl_c).start()
    else:
        sys.__unraisablehook__(dropped)


@contextmanager
def interruptible() -> Iterator[None]:
    """Make each of `SIGNALS` raise KeyboardInterrupt within the block."""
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
