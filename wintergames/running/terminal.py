"""A dialogue, as a referee sees it: lines from the program, and replies to it."""

import codecs
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from wintergames.running.child import Child
from wintergames.running.outcome import Limit, LimitError

CURSOR_QUERY, CURSOR_REPLY = "\x1b[6n", "\x1b[1;1R"
ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|[()].|[0-Z\\^-~])|\r")
UNFINISHED_ESCAPE = re.compile(r"\x1b(\[[0-?]{0,32}|[()]|\][^\x07\x1b]{0,256})?\Z")
TRANSCRIPT_LINES = 200
LAST_WORDS_SECONDS = 0.5
COURTESY_SECONDS = 1.5


class ProgramEndedError(Exception):
    """The program ended while the referee was waiting for it."""


class Terminal:
    def __init__(self, child: Child, patience: float) -> None:
        """The program has `patience` seconds for each reply, within the child's own deadline."""
        self._child, self._patience, self._deadline = child, patience, child.deadline
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""  # The start of an escape code whose end has not come yet.
        self._unread = ""
        self._echo = ""
        self._prompts = True
        self._open_line = ""
        self._lines: deque[str] = deque(maxlen=TRANSCRIPT_LINES)
        self.game = 0
        self.awaited = ""
        self._restart_clock()

    @property
    def transcript(self) -> str:
        """The current game so far, with the referee's replies in «guillemets»."""
        return "\n".join([*self._lines, (self._open_line + self._unread)[:2000]]).strip("\n")

    def new_game(self) -> None:
        self.game += 1
        self._lines.clear()
        self._restart_clock()

    def read_line(self, awaited: str, or_prompt: str = "") -> str:
        """The next line that is not blank, or the prompt, which needs no line end."""
        self.awaited = awaited
        while True:
            text, newline, rest = self._unread.partition("\n")
            if or_prompt and or_prompt in text:
                before, _, self._unread = self._unread.partition(or_prompt)
                self._open_line = self._without_echo(before + or_prompt)
                return self._open_line
            if not newline and self._receive():
                continue
            if not self._unread:
                raise ProgramEndedError
            self._unread = rest
            if text := self._without_echo(text):
                self._lines.append(text)
                return text

    def wait_for_prompt(self, moves: re.Pattern[str]) -> None:
        """Give a program with a free-form prompt the chance to show it, before we type.

        Some programs drop what is typed early. This is a courtesy and decides nothing: one that
        shows no prompt in time is typed to all the same, and is not waited for again.
        """
        patient_until = min(self._deadline, time.monotonic() + COURTESY_SECONDS)
        while self._prompts and not moves.search(self._unread):
            *lines, rest = self._unread.split("\n")
            self._lines.extend(line.strip() for line in lines if line.strip())
            self._unread = rest
            if rest.strip():
                self._open_line, self._unread = rest.strip(), ""
                return
            self._prompts = self._receive_until(patient_until)

    def send(self, text: str) -> None:
        self._lines.append(f"{self._open_line} «{text}»".lstrip())
        self._open_line, self._echo = "", text
        self._restart_clock()
        self._child.send(text + "\n")

    def remaining_lines(self, or_prompt: str = "") -> Iterator[str]:
        """The lines that the program prints until it exits."""
        with suppress(ProgramEndedError):
            while True:
                yield self.read_line("the program to exit after its last game", or_prompt)

    def drain(self) -> None:
        """Listen for a moment more, in case the program is on its way out."""
        until = time.monotonic() + LAST_WORDS_SECONDS
        with suppress(LimitError):
            while self._receive_until(until):
                pass

    def _receive_until(self, moment: float) -> bool:
        self._child.deadline = moment
        try:
            return self._receive()
        except LimitError as error:
            if error.limit is not Limit.TIME:
                raise
            return False

    def _restart_clock(self) -> None:
        self._child.deadline = min(self._deadline, time.monotonic() + self._patience)

    def _without_echo(self, text: str) -> str:
        """.NET echoes what we type, and Read-Host redraws that echo after a colon of its own."""
        if self._echo:
            text = re.sub(rf"^[:\s]*([{re.escape(self._echo)}]+\s*$)?", "", text)
        if text := text.strip():
            self._echo = ""
        return text

    def _receive(self) -> bool:
        piece = self._child.read()
        text = self._held + self._decoder.decode(piece, final=not piece)
        unfinished = UNFINISHED_ESCAPE.search(text)
        cut = unfinished.start() if unfinished else len(text)
        text, self._held = text[:cut], text[cut:]
        # PowerShell's Read-Host asks where the cursor is, and waits to be told.
        for _ in range(text.count(CURSOR_QUERY)):
            self._child.send(CURSOR_REPLY)
        self._unread += ESCAPE.sub("", text)
        return bool(piece)
