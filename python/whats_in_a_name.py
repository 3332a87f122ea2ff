"""What's in a Name?: three questions, answered by a maximum, a set difference and a sum."""

import sys
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple


class Person(NamedTuple):
    last: str
    first: str


def longest_first_name(people: Iterable[Person]) -> Person:
    """Of equals, `max` keeps the earliest."""
    return max(people, key=lambda person: len(person.first))


def unused_initials(names: Iterable[str]) -> list[str]:
    """
    >>> "".join(unused_initials(["Van Buren", "martin"]))
    'ABCDEFGHIJKLNOPQRSTUWXYZ'
    """
    return sorted(set(ascii_uppercase) - {name[0].upper() for name in names})


def count_vowels(names: Iterable[str]) -> int:
    """
    >>> count_vowels(["Quill", "Ada"])
    4
    """
    return sum(letter in "aeiou" for name in names for letter in name.lower())


def parse_person(line: str) -> Person:
    """
    >>> parse_person("Van Buren, Martin")
    Person(last='Van Buren', first='Martin')
    """
    last, first = line.strip().split(", ")
    return Person(last, first)


def main() -> None:
    people = [parse_person(line) for line in sys.stdin]
    names = [name for person in people for name in person]
    longest = longest_first_name(people)
    print("Longest first name:", longest.first, longest.last)
    print("Unused initials:", *unused_initials(names))
    print("Vowels:", count_vowels(names))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
