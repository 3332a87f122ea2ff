"""What's in a Name?: three questions, answered by a maximum, a set difference and a sum."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from common.errors import run
from common.layouts import PEOPLE
from common.records import ascii_name
from common.tables import Row, read_table


class Person(NamedTuple):
    last: str
    first: str


def longest_first_name(people: Iterable[Person]) -> Person:
    """Of equals, `max` keeps the earliest."""
    return max(people, key=lambda person: len(person.first))


def unused_initials(names: Iterable[str]) -> list[str]:
    return sorted(set(ascii_uppercase) - {name[0].upper() for name in names})


def count_vowels(names: Iterable[str]) -> int:
    return sum(letter in "aeiou" for name in names for letter in name.lower())


def parse_person(row: Row) -> Person:
    last, first = map(ascii_name, row.fields())
    return Person(last, first)


def main() -> None:
    people = [parse_person(row) for row in read_table(PEOPLE)]
    names = [name for person in people for name in person]
    longest = longest_first_name(people)
    print("Longest first name:", longest.first, longest.last)
    print("Unused initials:", *unused_initials(names))
    print("Vowels:", count_vowels(names))


if __name__ == "__main__":
    run(main)
