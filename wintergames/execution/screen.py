"""Turn what a program sends to a terminal into the lines that a person would see."""

import codecs
import re
from collections.abc import Callable

from wintergames.execution.spec import COLUMNS, ROWS

LONGEST_LINE = 10_000
CONTROL = re.compile(
    r"\x1b\[(?P<numbers>[0-?]*)[ -/]*(?P<command>[@-~])"
    r"|\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|[()].|[0-Z\\^-~])"
    r"|[\r\n\x07\x08]"
)
UNFINISHED_ESCAPE = re.compile(r"\x1b(\[[0-?]{0,32}|[()]|\][^\x07\x1b]{0,256})?\Z")


class Screen:
    """A terminal emulator that keeps only the cursor's line, in `line`.

    When the cursor leaves a line, its text is passed to `on_line`. When the program asks where the
    cursor is, the response is passed to `answer`.
    """

    def __init__(self, on_line: Callable[[str], None], answer: Callable[[str], None]) -> None:
        self._on_line, self._answer = on_line, answer
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""  # This is the start of an escape code whose end has not come yet.
        self._row = self._column = self._saved_column = 0
        self.line = ""

    def feed(self, piece: bytes) -> None:
        """Process a piece of output. An empty piece means that the program has ended."""
        text = self._held + self._decoder.decode(piece, final=not piece)
        unfinished = UNFINISHED_ESCAPE.search(text)
        cut = unfinished.start() if unfinished else len(text)
        text, self._held, done = text[:cut], text[cut:], 0
        for control in CONTROL.finditer(text):
            self._write(text[done : control.start()])
            self._obey(control)
            done = control.end()
        self._write(text[done:])
        if not piece:
            self._finish_line()

    def blank(self, until: int) -> None:
        """Replace the line's first `until` characters with spaces, without moving the cursor."""
        self.line = " " * until + self.line[until:]

    def _write(self, text: str) -> None:
        """Write `text` at the cursor, and end the line if it has grown too long."""
        if text:
            start, self._column = self._column, self._column + len(text)
            self.line = self.line[:start].ljust(start) + text + self.line[self._column :]
        if self._column > LONGEST_LINE:
            self._move(self._row + 1, 0)

    def _finish_line(self) -> None:
        self._on_line(self.line)
        self.line = ""

    def _move(self, row: int, column: int) -> None:
        if row != self._row:
            self._finish_line()
        self._row, self._column = min(max(row, 0), ROWS - 1), max(column, 0)

    def _obey(self, control: re.Match[str]) -> None:
        """Apply one control character or escape code."""
        if control["command"]:
            digits = re.findall(r"(?:^|;)(\d{0,3})", control["numbers"])
            self._obey_command(control["command"], *(int(each or 0) for each in digits[:2]))
        elif control[0] == "\n":
            self._move(self._row + 1, 0)
        elif control[0] == "\r":
            self._column = 0
        elif control[0] == "\b":
            self._obey_command("D")
        elif control[0] in ("\x1b7", "\x1b8"):
            self._obey_command("s" if control[0] == "\x1b7" else "u")

    def _obey_command(self, command: str, first: int = 0, second: int = 0) -> None:
        """Apply the ANSI code `ESC [ first ; second command`. Unknown codes are ignored."""
        row, column, steps = self._row, self._column, max(first, 1)
        moves = {
            "A": (row - steps, column),
            "B": (row + steps, column),
            "C": (row, column + steps),
            "D": (row, column - steps),
            "E": (row + steps, 0),
            "F": (row - steps, 0),
            "G": (row, steps - 1),
            "H": (steps - 1, second - 1),
            "f": (steps - 1, second - 1),
            "u": (row, self._saved_column),
        }
        if command in moves:
            self._move(*moves[command])
        elif command == "s":
            self._saved_column = column
        elif command in "JK" and first == 0:
            self.line = self.line[:column]
        elif command == "J":  # A person would have read the line before the screen was cleared.
            self._finish_line()
        elif command == "K":
            self.blank(column + 1 if first == 1 else len(self.line))
        elif command == "P":
            self.line = self.line[:column] + self.line[column + steps :]
        elif command == "n" and first == 6:  # The program asks where the cursor is, and waits.
            self._answer(f"\x1b[{row + 1};{min(column + 1, COLUMNS)}R")
