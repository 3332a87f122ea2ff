"""A dialogue, as a referee sees it: lines from the program, and replies to it.

Every wait here is counted in the program's own seconds, so a busy machine changes nothing.
"""

import re
from collections import deque
from contextlib import suppress
from itertools import accumulate

from wintergames.execution.screen import Screen
from wintergames.execution.session import Seconds, Session
from wintergames.execution.spec import Limit, LimitError, Limits

TRANSCRIPT_LINES = 200
UNREAD_SHOWN = 2000
LONGEST_REDRAWN_ECHO = 1000
COURTESY = Seconds(processor=3, waiting=1.5)
LAST_WORDS = Seconds(processor=2, waiting=0.5)
SETTLING_SECONDS = 0.5


def _echoes_of(typed: str) -> tuple[str, str]:
    """How a program that does its own echoing, as .NET does, may show what we type.

    Our terminal calls itself dumb, so Read-Host cannot go back over what it has shown. It shows
    all of it again after each key, and 137 becomes 113137.
    """
    return typed.strip(), "".join(accumulate(typed[:LONGEST_REDRAWN_ECHO])).strip()


class Conversation:
    def __init__(self, session: Session, patience: float) -> None:
        """`patience` is the time limit for each reply. The session's own holds for the whole."""
        self._session = session
        self._patience = Seconds(patience, Limits(patience).waiting_seconds)
        self._screen = Screen(self._add_unread, session.send)
        self._unread: deque[str] = deque()
        self._lines: deque[str] = deque(maxlen=TRANSCRIPT_LINES)
        self._prompt = self._answered = self._unasked = ""
        self._may_prompt = True
        self._echoes: tuple[str, ...] = ()
        self._prompts = self._settles = True
        self.game = 0
        self.awaited = ""
        session.allow(self._patience)

    @property
    def transcript(self) -> str:
        """The current game so far, with the referee's replies in «guillemets»."""
        unread = "\n".join(filter(None, [self._prompt, *self._unread, self._open_line]))
        return "\n".join([*self._lines, unread[:UNREAD_SHOWN]]).strip("\n")

    def new_game(self) -> None:
        self.game += 1
        self._lines.clear()
        self._session.allow(self._patience)

    def read_line(self, awaited: str, or_prompt: str = "") -> str | None:
        """The next line that is not blank, or the prompt. None once the program has ended."""
        self.awaited, unasked, self._unasked = awaited, self._unasked, ""
        if or_prompt and or_prompt in unasked:
            return unasked
        while not self._unread:
            if or_prompt and or_prompt in self._screen.line:
                return self._take_prompt(self._screen.line.index(or_prompt) + len(or_prompt))
            if not self._receive() and not self._unread:
                return None
        line = self._unread.popleft()
        if or_prompt and or_prompt in line:
            before, _, rest = line.partition(or_prompt)
            self._prompt = before + or_prompt
            if rest := rest.lstrip(": "):
                self._unread.appendleft(rest)
            return self._prompt
        self._lines.append(line)
        return line

    def wait_for_prompt(self, moves: re.Pattern[str]) -> None:
        """Give a program with a free-form prompt the chance to show it, before we type.

        Some programs drop what is typed early. This is a courtesy and decides nothing: one that
        shows no prompt in time is typed to all the same, and is not waited for again.
        """
        self._session.allow(COURTESY)
        self._may_prompt = False
        while self._prompts and not any(map(moves.search, [*self._unread, self._open_line])):
            self._lines.extend(self._unread)
            self._unread.clear()
            if not self._open_line:
                self._prompts = self._receive_in_time()
            elif not self._settle():
                self._take_prompt(len(self._screen.line))
                break
        self._session.allow(self._patience)

    def send(self, text: str) -> None:
        if self._may_prompt and not self._prompt:
            self._unasked = self._pass_over_prompt()
        self._settle()
        self._may_prompt = True
        self._lines.append(f"{self._prompt} «{text}»".lstrip())
        self._answered, self._prompt, self._echoes = self._prompt, "", _echoes_of(text)
        self._session.allow(self._patience)
        self._session.send(text + "\n")

    def drain(self) -> None:
        """Listen for a moment more, in case the program is on its way out."""
        self._session.allow(LAST_WORDS)
        with suppress(LimitError):
            while self._receive():
                while len(self._unread) > UNREAD_SHOWN:
                    self._unread.pop()

    @property
    def _open_line(self) -> str:
        text = self._tidy(self._screen.line)
        shown = self._after_prompt(text)
        echoing = shown and any(echo.startswith(shown) for echo in self._echoes)
        return "" if echoing else text

    def _pass_over_prompt(self) -> str:
        """An unfinished line at which the program stops is a prompt, and no part of its reply."""
        self._session.allow(COURTESY)
        while self._settle() or (self._prompts and not self._open_line):
            self._prompts = self._prompts and bool(self._open_line or self._receive_in_time())
        return self._take_prompt(len(self._screen.line)) if self._open_line else ""

    def _take_prompt(self, length: int) -> str:
        self._prompt = self._tidy(self._screen.line[:length])
        self._screen.blank(length)
        return self._prompt

    def _add_unread(self, line: str) -> None:
        if text := self._tidy(line):
            # A first line that only repeats our move is taken for its echo.
            if self._after_prompt(text) not in self._echoes:
                self._unread.append(text)
            self._echoes = ()

    def _tidy(self, line: str) -> str:
        """Read-Host puts a colon of its own after the prompt that we have answered."""
        return (line.lstrip(": ") if self._echoes else line).strip()

    def _after_prompt(self, text: str) -> str:
        """A program that redraws its line shows the prompt again."""
        return text.removeprefix(self._answered).lstrip(": ")

    def _settle(self) -> bool:
        """Let the program get from its prompt to its input. Whether it printed more on the way."""
        self._settles = self._settles and self._session.let_settle(SETTLING_SECONDS)
        return self._session.process.has_output() and self._receive_in_time()

    def _receive_in_time(self) -> bool:
        try:
            return self._receive()
        except LimitError as error:
            if error.limit not in (Limit.TIME, Limit.WAITING):
                raise
            return False

    def _receive(self) -> bool:
        piece = self._session.read()
        self._screen.feed(piece)
        return bool(piece)
