"""The ways a command can end, the errors that end it with a message, and words for messages."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum


class ExitCode(IntEnum):
    """How a command ends. docs/commands.md explains each to users."""

    PASSED = 0
    FAILED = 1
    BAD_INPUT = 2
    NOT_RUN = 3
    INTERRUPTED = 130


class KitError(Exception):
    """An error that ends a command with its message and its `code`, and with no traceback."""

    code = ExitCode.FAILED


class InputError(KitError):
    """An argument or a file is wrong."""

    code = ExitCode.BAD_INPUT


class RulesError(InputError):
    """An event's own code is at fault."""

    def __init__(self, message: str, code: ExitCode = ExitCode.BAD_INPUT) -> None:
        super().__init__(message)
        self.code = code


class UnavailableError(KitError):
    """The machine lacks something, such as a runtime or room on the disk."""

    code = ExitCode.NOT_RUN


class InternalError(UnavailableError):
    """One of the kit's own processes has failed. No program, event or runtime is to blame."""

    def __init__(self, process: str, output: str) -> None:
        super().__init__(
            f"The kit's {process} failed, which is no fault of the program. Please report it, with "
            f"the output of `doctor`.\n{output.strip()[-2000:]}"
        )


class BuildError(KitError):
    """A program does not compile. The message is the compiler's."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> InputError:
    """Return the error for a name that is not among the choices. It suggests one that is close."""
    by_lower = {choice.lower(): choice for choice in choices}
    close = get_close_matches(name.lower(), by_lower, n=1)
    advice = f" Did you mean {by_lower[close[0]]!r}?" if close else ""
    return InputError(f"There is no {kind} {name!r}.{advice}")


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
