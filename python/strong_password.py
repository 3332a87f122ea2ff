"""You Call That a Strong Password?: the thirteen checks are one table, from message to failure."""

import re
from collections.abc import Container, Iterable
from pathlib import Path

BEST_SCORE = 13


def dictionary(entries: Iterable[str]) -> set[str]:
    """Only an ASCII entry can equal a password, though the Kelvin sign's lower case is k."""
    return {entry.lower() for entry in entries if entry and entry.isascii()}


def failed_checks(password: str, words: Container[str]) -> list[str]:
    """
    >>> for message in failed_checks("Sn0w", {"snow"}):
    ...     print(message)
    Password, with 0 for o, found in the dictionary.
    Password is not 10 to 20 characters long.
    No symbols in password.
    """

    def listed(text: str) -> bool:
        return text.lower() in words

    def listed_with(digit: str, letter: str) -> bool:
        return digit in password and listed(password.replace(digit, letter))

    def has(pattern: str) -> bool:
        return re.search(pattern, password) is not None

    checks = {
        "Password found in the dictionary.": listed(password),
        "Password, minus the last letter, found in the dictionary.": listed(password[:-1]),
        "Password, minus the first letter, found in the dictionary.": listed(password[1:]),
        "Password, with 0 for o, found in the dictionary.": listed_with("0", "o"),
        "Password, with 1 for l, found in the dictionary.": listed_with("1", "l"),
        "Password is not 10 to 20 characters long.": not 10 <= len(password) <= 20,
        "No numbers in password.": not has("[0-9]"),
        "No uppercase letters in password.": not has("[A-Z]"),
        "No lowercase letters in password.": not has("[a-z]"),
        "No symbols in password.": not has("[^A-Za-z0-9]"),
        "Four consecutive lowercase letters in password.": has("[a-z]{4}"),
        "Four consecutive uppercase letters in password.": has("[A-Z]{4}"),
        "Duplicate letters in password.": len(set(password)) < len(password),
    }
    return [message for message, failed in checks.items() if failed]


def strength(score: int) -> str:
    """
    >>> strength(6), strength(7), strength(11)
    ('weak', 'moderately-strong', 'strong')
    """
    return "weak" if score <= 6 else "moderately-strong" if score <= 10 else "strong"


def main() -> None:
    password = input().removesuffix("\r")  # Spaces at its ends belong to it.
    entries = Path("wordlist.txt").read_text(encoding="utf-8-sig").split("\n")
    failures = failed_checks(password, dictionary(entries))
    score = BEST_SCORE - len(failures)
    if failures:
        print(*failures, "", sep="\n")
    print(f"A password score of {score} indicates a {strength(score)} password.")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
