"""Compare the names of people, files and events, however they are spelled."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import count

from wintergames.catalog.event import Event

COPY_NUMBER = re.compile(r"\s*\(\d+\)")
"""What a browser adds to the name of a second download."""
FILLER = {
    *("answer", "entry", "event", "main", "my", "program", "solution"),
    *("copy", "final", "fixed", "new", "of", "old", "v", "version"),
}
"""Words that people put around an event's name. Any other word may make the file a helper."""
STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
"""The letters that Unicode does not split into a plain letter and an accent."""


def plain(text: str) -> str:
    """Return the text without accents or capitals, for comparing and sorting."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(STROKED)


def words_of_name(name: str) -> list[str]:
    """Split a person's name into plain words.

    >>> words_of_name("Ruiz-Moss, Zoë")
    ['ruiz', 'moss', 'zoe']
    """
    return re.findall(r"[^\W_]+", plain(name).replace("'", "").replace("’", ""))


@lru_cache(maxsize=4096)  # A roster's headings come up again for every row.
def squashed(name: str) -> str:
    """Return only a name's plain letters and digits; or the name itself, if it has none."""
    return "".join(words_of_name(name)) or name


def as_id(text: str) -> str:
    """Spell an id or a login in one way, whatever a spreadsheet has made of it.

    >>> as_id("0012345"), as_id("12345.0"), as_id("'ARoe")
    ('12345', '12345', 'aroe')
    """
    text = plain(text).strip().removeprefix("'")
    number = re.fullmatch(r"0*([0-9]+?)(?:[.,]0+)?", text)
    return number[1] if number else text


def words_of(name: str) -> list[str]:
    """Split a file's name into plain words and numbers.

    >>> words_of("PairingOff_v2 (1)")
    ['pairing', 'off', 'v', '2']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", COPY_NUMBER.sub(" ", name))
    return re.findall(r"\d+|[^\W\d_]+", plain(spaced))


def spellings(name: str) -> list[str]:
    """Return the name squashed from each word on, since a family name may come first or last.

    >>> spellings("Roe, Ada")
    ['roeada', 'adaroe']
    """
    words = ["".join(words_of_name(word)) for word in re.split(r"[\s,]+", name)]
    return ["".join(words[start:] + words[:start]) or name for start in range(len(words))]


def told_apart(names: Sequence[str], key: Callable[[str], str] = str) -> list[str]:
    """Number each name that has the same key as an earlier one.

    >>> told_apart(["Ann", "ann", "ann (2)"], str.lower)
    ['Ann', 'ann (3)', 'ann (2)']
    """
    taken, seen, distinct = set(map(key, names)), set(), []
    for name in names:
        numbered = (f"{name} ({number})" for number in count(2))
        own = next(n for n in numbered if key(n) not in taken) if key(name) in seen else name
        taken.add(key(own))
        seen.add(key(name))
        distinct.append(own)
    return distinct


def _is_filler(words: Sequence[str], person: str) -> bool:
    own = words_of(person)
    return all(word in FILLER or word in own or word.isdecimal() for word in words)


def says_nothing(name: str, person: str) -> bool:
    """Whether a file's name tells nothing about its event, as `main` or the person's own."""
    return _is_filler(words_of(name), person)


class EventNames:
    """Finds events by name. An id wins over an alias, and an alias over a title."""

    def __init__(self, events: Sequence[Event]) -> None:
        names = [(event.id, event) for event in events]
        names += [(event.alias, event) for event in events if event.alias]
        names += [(event.title, event) for event in events]
        self._events: dict[str, Event] = {}
        for name, event in names:
            self._events.setdefault(" ".join(words_of(name)), event)
            self._events.setdefault("".join(words_of(name)), event)

    def find(self, name: str, person: str) -> Event | None:
        """Return the event that a file's name spells, if all its other words are filler."""
        words = words_of(name)
        for length in range(len(words), 0, -1):
            for start in range(len(words) - length + 1):
                run, rest = words[start : start + length], words[:start] + words[start + length :]
                event = self._events.get(" ".join(run)) or self._events.get("".join(run))
                if event and _is_filler(rest, person):
                    return event
        return None

    def nearest(self, name: str, person: str) -> Event | None:
        """Return the event that a file's name spells, perhaps with a typing mistake."""
        words = "".join(word for word in words_of(name) if not _is_filler([word], person))
        close = get_close_matches(words, [key for key in self._events if len(key) > 4], 1, 0.8)
        return self.find(name, person) or (self._events[close[0]] if close else None)
