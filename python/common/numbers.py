"""Parses whole numbers, sizes and playing times as people write them."""

import re

from common.text import Field

GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{3})++"
LONGEST_SONG = 999 * 60 + 59


def whole_or_none(text: str, low: int, high: int) -> int | None:
    """Parse a whole number from `low` to `high`, or return None if `text` is not one.

    Unlike `int`, this takes only ASCII digits, and it also takes `1,000` and `7.0`.
    """
    if len(text) <= 20 and text.isascii() and text.isdigit():  # Plain digits need no pattern.
        return int(text) if low <= int(text) <= high else None
    text = text.strip()
    if re.fullmatch(GROUPED, text):
        text = text.replace(",", "")
    match = re.fullmatch(r"\+?(?=[0-9])0*+([0-9]{0,20})(?:[.,]00?)?", text)
    if match and low <= (value := int(match[1] or 0)) <= high:
        return value
    return None


def parse_whole(field: Field, low: int, high: int, what: str = "a whole number") -> int:
    """Parse a whole number from `low` to `high`. A refusal calls the number `what`."""
    value = whole_or_none(field.text, low, high)
    if value is None:
        highest = f"{high:,}" if high > 9999 else high
        raise field.unexpected(f"{what} from {low} to {highest}")
    return value


def parse_metres(field: Field, high: int) -> tuple[int, int]:
    """Parse a size such as `2`, `2.5`, `2,5` or `2.5 m` into a numerator and a power of ten."""
    text = field.text.strip().removesuffix("m").rstrip()
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}|1\.000", text):
        raise field.ambiguous("write it with no thousands mark, or with other than 3 decimals")
    if match := re.fullmatch(r"\+?(?=[.,]?[0-9])0*+([0-9]{0,20})(?:[.,]([0-9]{0,30}))?", text):
        units, decimals = match.groups("")
        numerator, denominator = int(units + decimals or 0), 10 ** len(decimals)
        if numerator <= high * denominator:
            return numerator, denominator
    raise field.unexpected(f"a size in metres from 0 to {high:,}")


def parse_playing_time(field: Field) -> int:
    """Parse a playing time such as `3:05`, `03:05` or `0:03:05` into seconds."""
    seconds = 0
    if match := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])(?::([0-5][0-9]))?", field.text.strip()):
        first, second, third = match.groups()
        seconds = 60 * int(first) + int(second)
        # Excel takes 38:05 for hours and minutes, and saves it as 38:05:00.
        could_be_excel = third == "00" and int(first) > 0
        if third and not could_be_excel:
            seconds = 60 * seconds + int(third)
        elif could_be_excel and 60 * seconds <= LONGEST_SONG:
            raise field.ambiguous(f"write {int(first)}:{second}, or {seconds}:00")
    if not 1 <= seconds <= LONGEST_SONG:
        raise field.unexpected("a time from 0:01 to 999:59")
    return seconds
