"""Which event a file is named for, however its author spelled that."""

import re
import unicodedata
from collections.abc import Sequence

from wintergames.catalog.event import Event

COPY_NUMBER = re.compile(r"\s*\(\d+\)")
"""What a browser adds to the name of a second download."""
FILLER = {
    *("answer", "entry", "event", "main", "my", "program", "solution"),
    *("copy", "final", "fixed", "new", "of", "old", "v", "version"),
}
"""Words that people put around an event's name. Any other word may make the file a helper."""


def plain(text: str) -> str:
    """Without accents or capitals."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(each for each in letters if not unicodedata.combining(each)).casefold()


def words_of(name: str) -> list[str]:
    """
    >>> words_of("PairingOff_v2 (1)")
    ['pairing', 'off', 'v', '2']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", COPY_NUMBER.sub(" ", name))
    return re.findall(r"\d+|[^\W\d_]+", plain(spaced))


def _is_filler(words: Sequence[str], person: str) -> bool:
    own = words_of(person)
    return all(word in FILLER or word in own or word.isdecimal() for word in words)


def says_nothing(name: str, person: str) -> bool:
    """Whether it is a name such as `main`, or the person's own."""
    return _is_filler(words_of(name), person)


class EventNames:
    """An id counts before an alias, and that before a title. Among equals, the first event does."""

    def __init__(self, events: Sequence[Event]) -> None:
        names = [(event.id, event) for event in events]
        names += [(event.alias, event) for event in events if event.alias]
        names += [(event.title, event) for event in events]
        self._events: dict[str, Event] = {}
        for name, event in names:
            self._events.setdefault(" ".join(words_of(name)), event)
            self._events.setdefault("".join(words_of(name)), event)

    def find(self, name: str, person: str) -> Event | None:
        """The event that the longest run of words names, if the other words are filler."""
        words = words_of(name)
        for length in range(len(words), 0, -1):
            for start in range(len(words) - length + 1):
                run, rest = words[start : start + length], words[:start] + words[start + length :]
                event = self._events.get(" ".join(run)) or self._events.get("".join(run))
                if event and _is_filler(rest, person):
                    return event
        return None
