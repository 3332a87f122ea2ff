"""You Call That a Strong Password?: the thirteen checks are one table, from message to failure."""

import re
from collections.abc import Container, Iterable

from common.errors import run
from common.files import read_wordlist
from common.text import read_exact_line

BEST_SCORE = 13


def dictionary(entries: Iterable[str]) -> set[str]:
    """Only an ASCII entry can equal a password, though the Kelvin sign's lower case is k."""
    return {entry.lower() for entry in entries if entry.isascii()}


def failed_checks(password: str, words: Container[str]) -> list[str]:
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
    return "weak" if score <= 6 else "moderately-strong" if score <= 10 else "strong"


def main() -> None:
    failures = failed_checks(read_exact_line("password"), dictionary(read_wordlist()))
    score = BEST_SCORE - len(failures)
    if failures:
        print(*failures, "", sep="\n")
    print(f"A password score of {score} indicates a {strength(score)} password.")


if __name__ == "__main__":
    run(main)
