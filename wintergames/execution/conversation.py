"""The referee's side of a dialogue: read the program's lines, and type lines to it.

A prompt is text with no line end at which the program stops to read. It is never part of a reply.

Every line that the program prints after Enter is a reply, even if it repeats what was typed. The
terminal does not echo, and the language helpers stop .NET, PowerShell and Node from echoing. Any
other line editor shows its echo before Enter is pressed, which is how `_type_keys` recognises it.

Waits are counted in the program's own seconds, so a busy machine does not change a verdict.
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
PROMPT_WAIT = Seconds(processor=3, waiting=1.5)
"""How long to wait for a prompt to begin, or for an echo that is known to come."""
PAUSE = Seconds(processor=3, waiting=0.1)
"""How long a program must be silent and idle to count as waiting for input."""
MOST_PAUSES = 8
"""How many different prompts get such a pause. Each uses up some of the program's waiting time."""
DRAIN_WAIT = Seconds(processor=2, waiting=0.5)
"""How long `drain` waits for the program to end."""
SETTLING_SECONDS = 0.5
"""The most processor time to wait for the main thread to block before typing."""


def _echoes_of(typed: str) -> tuple[str, str]:
    """Return the two forms in which a line editor may echo `typed`.

    On a dumb terminal, PowerShell's editor prints the whole line again after each key, so that 137
    appears as 113137.
    """
    return typed.strip(), "".join(accumulate(typed[:LONGEST_REDRAWN_ECHO])).strip()


class Conversation:
    """A dialogue with one running program, and its transcript."""

    def __init__(self, session: Session, patience: float) -> None:
        """`patience` is the time limit for each reply. The session limits the whole dialogue."""
        self._session = session
        self._patience = Seconds(patience, Limits(patience).waiting_seconds)
        self._screen = Screen(self._add_unread, session.send)
        self._unread: deque[str] = deque()
        self._lines: deque[str] = deque(maxlen=TRANSCRIPT_LINES)
        self._prompt = ""
        """The prompt that the next typed line answers."""
        self._skipped_prompt = ""
        """The prompt that `send` answered before the referee had read it."""
        self._whole_prompts: set[str] = set()
        """The prompts, without their digits, after which the program was seen to stop."""
        self._awaited_prompt = False
        """Whether `wait_for_prompt` has run since the last line was typed."""
        self._prompt_waits = deque([PROMPT_WAIT, PAUSE, PAUSE, PAUSE])
        """The waits for a prompt to begin. One is used up each time that no prompt comes."""
        self._settles = True
        """False once the main thread has failed to block in time. It is not waited for again."""
        self._echoes: bool | None = None
        """Whether the program echoes when it reads single keys. None until it first reads them."""
        self.game = 0
        """The number of the current game, counted from 1."""
        self.awaited = ""
        """What the referee last asked to read, for the message of a time-out."""
        session.allow(self._patience)

    @property
    def transcript(self) -> str:
        """The current game so far, with the referee's moves in «guillemets»."""
        unread = "\n".join(filter(None, [self._prompt, *self._unread, self._open_line]))
        return "\n".join([*self._lines, unread[:UNREAD_SHOWN]]).strip("\n")

    def new_game(self) -> None:
        """Count a new game, and start its transcript."""
        self.game += 1
        self._lines.clear()
        self._session.allow(self._patience)

    def read_line(self, awaited: str, or_prompt: str = "") -> str | None:
        """Return the next line that is not blank, or None once the program has ended.

        If the text `or_prompt` appears first, return its line up to the end of that text.
        `awaited` says what the referee expects, for the message of a time-out.
        """
        self.awaited, skipped, self._skipped_prompt = awaited, self._skipped_prompt, ""
        if or_prompt and or_prompt in skipped:
            return skipped
        while not self._unread:
            if or_prompt and or_prompt in self._screen.line:
                self._finish_prompt()
                if or_prompt in self._screen.line:
                    return self._take_prompt(self._screen.line.index(or_prompt) + len(or_prompt))
            elif not self._receive() and not self._unread:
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
        """Skip output until the program stops at a prompt, or prints something matching `moves`.

        Some programs discard what is typed before their prompt. A program that shows no prompt in
        time does not fail: it is typed to all the same.
        """
        self._awaited_prompt = True
        while not any(map(moves.search, [*self._unread, self._open_line])):
            self._lines.extend(self._unread)
            self._unread.clear()
            if not self._open_line:
                if not self._await_prompt():
                    break
            elif not self._prompt_continues():
                self._take_prompt(len(self._screen.line))
                break

    def send(self, text: str) -> None:
        """Type `text` and Enter, once the program has had the chance to show its prompt."""
        if not (self._awaited_prompt or self._prompt):
            self._skipped_prompt = self._skip_prompt()
        self._settle()
        if self._prompt:  # The rest of its line, such as Read-Host's colon, is prompt too.
            self._screen.blank(len(self._screen.line))
        self._lines.append(f"{self._prompt} «{text}»".lstrip())
        if self._echoes is not False and text.strip() and self._session.process.in_raw_mode():
            self._type_keys(text)
            text = ""
        self._prompt, self._awaited_prompt = "", False
        self._session.allow(self._patience)
        self._session.send(text + "\n")

    def drain(self) -> None:
        """Read output for a moment more, so that a program that is crashing can finish."""
        self._session.allow(DRAIN_WAIT)
        with suppress(LimitError):
            while self._receive():
                while len(self._unread) > UNREAD_SHOWN:
                    self._unread.pop()

    @property
    def _open_line(self) -> str:
        """The text that the program has printed since its last line end."""
        return self._screen.line.strip()

    def _add_unread(self, line: str) -> None:
        if line.strip():
            self._unread.append(line.strip())

    def _take_prompt(self, length: int) -> str:
        """Move the first `length` characters of the open line into the prompt, and return it."""
        self._prompt = self._screen.line[:length].strip()
        self._screen.blank(length)
        return self._prompt

    def _skip_prompt(self) -> str:
        """Wait for the program to stop at a prompt. Return it, or "" if there is none."""
        while not self._open_line and self._await_prompt():
            pass
        self._finish_prompt()
        return self._take_prompt(len(self._screen.line)) if self._open_line else ""

    def _await_prompt(self) -> bool:
        """Wait for output that may begin a prompt. Return whether any came."""
        if self._prompt_waits:
            if self._receive_within(self._prompt_waits[0]):
                return True
            self._prompt_waits.popleft()
        return False

    def _finish_prompt(self) -> None:
        """Read until the program stops printing."""
        while self._prompt_continues():
            pass

    def _prompt_continues(self) -> bool:
        """Read what the program prints before it waits for input. Return whether there was any.

        A prompt may be printed in pieces, so one that is new is followed by a pause.
        """
        if self._settle():
            return True
        shape = re.sub(r"\d", "", self._open_line)
        if not shape or shape in self._whole_prompts or len(self._whole_prompts) >= MOST_PAUSES:
            return False
        if self._receive_within(PAUSE):
            return True
        self._whole_prompts.add(shape)
        return False

    def _type_keys(self, text: str) -> None:
        """Type `text` without Enter to a program that reads single keys, and erase any echo."""
        earlier, echoes = len(self._unread), _echoes_of(text)

        def is_echo(line: str) -> bool:  # A line editor may draw the prompt again.
            return line in echoes or line.removeprefix(self._prompt).lstrip(": ") in echoes

        self._session.send(text)
        while self._receive_within(PROMPT_WAIT if self._echoes else PAUSE):
            if len(self._unread) > earlier:  # It acted on the keys without waiting for Enter.
                self._echoes = is_echo(self._unread[earlier])
                if self._echoes:
                    del self._unread[earlier]
                return
            if is_echo(self._open_line):
                self._echoes = True
                self._screen.blank(len(self._screen.line))
                return
        self._echoes = False

    def _settle(self) -> bool:
        """Wait for the program's main thread to block. Return whether it printed more meanwhile."""
        self._settles = self._settles and self._session.let_settle(SETTLING_SECONDS)
        return self._session.process.has_output() and self._receive_within(PROMPT_WAIT)

    def _receive_within(self, seconds: Seconds) -> bool:
        """Read one piece of output. Return False if the program ends or `seconds` pass first."""
        self._session.allow(seconds)
        try:
            return self._receive()
        except LimitError as error:
            if error.limit not in (Limit.TIME, Limit.WAITING):
                raise
            return False
        finally:
            self._session.allow(self._patience)

    def _receive(self) -> bool:
        """Read one piece of output onto the screen. Return False if the program has ended."""
        piece = self._session.read()
        self._screen.feed(piece)
        return bool(piece)
