"""TextStream, for files and for the standard streams. A script's strings are UTF-16 code units.

Files and streams are UTF-8, as on a Windows with that code page, because the events' cases are.
"""

# ruff: noqa: N802 (The members keep Microsoft's names.)

import codecs
from collections.abc import Callable, Iterable

from .script_errors import Fault
from .values import HostObject, Value, text, whole


def to_utf16(characters: str) -> str:
    """Return `characters` with each one beyond U+FFFF as two surrogates."""
    if characters.isascii():
        return characters
    return "".join(map(chr, memoryview(characters.encode("utf-16-le", "surrogatepass")).cast("H")))


def from_utf16(units: str) -> str:
    """Return `units` with each pair of surrogates as one character."""
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


class TextStream(HostObject):
    """A stream that reads `lines`, each only when it must, or passes characters to `write`."""

    Line = property(lambda self: self._line)
    Column = property(lambda self: self._column)

    def __init__(
        self, lines: Iterable[str] | None = None, write: Callable[[str], object] | None = None
    ) -> None:
        self._lines = None if lines is None else map(to_utf16, lines)
        self._write = write
        self._current, self._start = "", 0  # The current line, and the position reached in it.
        # The halves of a surrogate pair may be written one at a time.
        self._from_utf16 = codecs.getincrementaldecoder("utf-16-le")("replace")
        self._line, self._column = 1, 1

    @property
    def AtEndOfStream(self) -> bool:
        if self._lines is None:
            raise Fault.BAD_FILE_MODE.error()
        if self._start == len(self._current):
            self._current, self._start = next(self._lines, ""), 0
        return not self._current

    @property
    def AtEndOfLine(self) -> bool:
        return self.AtEndOfStream or self._current[self._start] in "\r\n"

    def Read(self, count: Value) -> str:
        wanted = whole(count)
        characters = self._take(wanted)
        while len(characters) < wanted and not self.AtEndOfStream:
            characters += self._take(wanted - len(characters))
        return characters

    def ReadLine(self) -> str:
        return self._take().removesuffix("\n").removesuffix("\r")

    def ReadAll(self) -> str:
        return self._take() + self._advance("".join(self._lines or ()))

    def Skip(self, count: Value) -> None:
        self.Read(count)

    def SkipLine(self) -> None:
        self._take()

    def Write(self, value: Value) -> None:
        if self._write is None:
            raise Fault.BAD_FILE_MODE.error()
        units = self._advance(text(value)).encode("utf-16-le", "surrogatepass")
        self._write(self._from_utf16.decode(units))

    def WriteLine(self, value: Value = "") -> None:
        self.Write(text(value) + "\r\n")

    def WriteBlankLines(self, count: Value) -> None:
        self.Write("\r\n" * whole(count))

    def Close(self) -> None:
        self._lines = self._write = None

    def _take(self, most: int | None = None) -> str:
        """Consume and return the rest of the current line, or at most `most` characters of it."""
        if self.AtEndOfStream:
            raise Fault.PAST_END.error()
        taken = self._current[self._start : None if most is None else self._start + most]
        self._start += len(taken)
        return self._advance(taken)

    def _advance(self, characters: str) -> str:
        """Move Line and Column past `characters`, and return them."""
        _, line_end, last_line = characters.rpartition("\n")
        self._line += characters.count("\n")
        self._column = (1 if line_end else self._column) + len(last_line)
        return characters
