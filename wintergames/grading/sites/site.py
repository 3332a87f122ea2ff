"""What the kit needs to know about a course site, to make a file of marks that it accepts."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from wintergames.catalog.event import Event
from wintergames.grading.naming import plain
from wintergames.grading.standings import Person

NUMBER = re.compile(r"'?(-?\d[\d.,]{0,20}?)(?:[.,](\d{1,20}))?(e[-+]?0?\d)?", re.ASCII)
Table = list[list[object]]


class Assignment(NamedTuple):
    """A site's place for one mark of each person."""

    heading: str
    """The heading of the roster's column that holds its marks."""
    maximum: Fraction | None
    """What it is worth. None if it is not marked in points."""


def exported_number(cell: str) -> Fraction | None:
    """Read a number as a site or a spreadsheet writes it. The last separator marks the decimals.

    >>> [exported_number(cell) for cell in ("20,50", "1,000.00", "7", "EX")]
    [Fraction(41, 2), Fraction(1000, 1), Fraction(7, 1), None]
    """
    number = NUMBER.fullmatch(plain(cell))
    if not number:
        return None
    whole, decimals, exponent = number.groups("")
    return Fraction(f"{re.sub('[.,]', '', whole)}.{decimals or 0}{exponent}")


class Site(ABC):
    """A site's gradebook, as the roster has it."""

    name: str
    where_marks_go: str
    """The way to the page that takes the file of marks."""
    takes_any_mark: bool
    """Whether it accepts a mark below 0 or above the assignment's maximum."""

    @abstractmethod
    def assignments(
        self, events: Sequence[Event], chosen: Mapping[Event, str], people: Sequence[Person]
    ) -> dict[Event, Assignment | str]:
        """Find each event's assignment, or else say why it has none. `chosen` is from --column."""

    @abstractmethod
    def why_closed(self, person: Person, assignment: Assignment) -> str:
        """Say why this person must get no mark for the assignment, if that is so."""

    @abstractmethod
    def tables(self, marks: Mapping[Assignment, Mapping[Person, float]]) -> dict[str, Table]:
        """Return the files that carry these marks and change no other, by their names."""
