"""Parses records that belong to one event or two: balls, orders, ballots, names and teams."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from common.headers import DIRECTIVE, note_kept, split_top
from common.layouts import ASCII_NAME, BALLOTS, BALLS, ORDERS
from common.numbers import parse_whole
from common.tables import each_row
from common.text import (
    EMPTY_CELLS,
    Field,
    each_line,
    require_count,
    require_match,
    require_short,
    take_bounded,
)
from common.typed import each_word


def parse_yes_or_no(field: Field) -> bool:
    """Parse a truth value such as `Yes`, `false` or `0`. Access exports a ticked box as -1."""
    answer = field.text.strip().lower()
    if answer in ("yes", "y", "true", "1", "-1"):
        return True
    if answer in ("no", "n", "false", "0"):
        return False
    raise field.unexpected("Yes or No")


def parse_ascii_name(field: Field) -> str:
    """Parse a person's name in ASCII. No-break spaces and curly apostrophes become plain ones."""
    plain = " ".join(field.text.replace("’", "'").split())
    return require_match(field.with_text(plain), ASCII_NAME, "a name in ASCII letters")


def read_balls() -> Iterator[Field]:
    """Read bowling balls, written apart or a frame to a word. Each is a digit, `10`, `/` or `X`."""
    fields = take_bounded(each_word(BALLS))
    ball_by_ball = all(len(field.text) == 1 or field.text == "10" for field in fields)
    has_lone_digit = any(re.fullmatch("[0-9]", field.text) for field in fields[:9])
    for field in fields:
        if field.text == "10" and not ball_by_ball:
            raise field.ambiguous("write X for a strike, or 1- for a 1 and a 0")
        # Beside balls that are written apart, `11` is a mistyped ball and not a frame.
        is_one_number = field.text == "10" or (has_lone_digit and field.text[1:].isdigit())
        for ball in [field.text] if is_one_number else field.text:
            mark = ball.upper().replace("-", "0") if len(ball) == 1 else ball
            if not re.fullmatch("[0-9/X]|10", mark):
                raise field.unexpected("a ball: a digit, / or X")
            yield field.with_text(mark)


def read_orders(drinks: Sequence[str], most: int) -> Iterator[tuple[str, int]]:
    """Read each drink and its count from lines such as `Latte 2`, `latte: 2` or `2 lattes`.

    A count may be at most `most`. The lines that name an office are passed over.
    """
    spellings = {drink.lower() + plural: drink for drink in drinks for plural in ("", "s")}
    expected = f"an office, or a drink ({', '.join(drinks)}) and its count"
    _, lines = split_top(each_line(blank=EMPTY_CELLS), ORDERS)
    for line in lines:
        text = require_short(line).text.strip(EMPTY_CELLS).strip().lower()
        parts = re.split(r'[\s,;|:="]+', text, maxsplit=1)
        if len(parts) != 2:
            raise line.unexpected(expected)
        name, count = parts[::-1] if parts[-1] in spellings else parts
        if name in spellings:
            yield spellings[name], parse_whole(line.with_text(count), 0, most, "a count")
        elif name != "office" or any(drink in count for drink in spellings):
            raise line.unexpected(expected)


def is_name(text: str) -> bool:
    """Return whether `text` can be a candidate. It has no digit, so that no voter's id wins."""
    return re.sub(r"[\u0300-\u036f.,'’ \xa0-]", "", text).isalpha()


def read_ballots() -> list[list[str]]:
    """Read the names on each ballot. Every candidate gets their most common spelling."""
    ballots = []
    first_seen: dict[str, Field] = {}
    listed_with_others: set[str] = set()
    for row in each_row(BALLOTS):
        ballot = [cell for cell in row.cells if cell]
        for text in ballot:
            if text not in first_seen:
                first_seen[text] = row.line.with_text(text)
                if not is_name(text):
                    raise first_seen[text].unexpected("a candidate's name")
        if len(row.cells) > 1:
            listed_with_others.update(ballot)
        if ballot:  # A row may have nothing but extra columns.
            ballots.append(ballot)
    if not ballots:
        raise row.line.unexpected("a candidate's name")
    for text, cell in first_seen.items():
        # `Frost, Ida` alone on its line may be a ballot of two names, with the wrong separator.
        if "," in text and text not in listed_with_others:
            raise cell.unexpected("a candidate's name")
    names = usual_spellings(text for ballot in ballots for text in ballot)
    for ballot in ballots:  # Replacing in place saves a second copy of a large election.
        ballot[:] = [names[text] for text in ballot]
    return ballots


def usual_spellings(texts: Iterable[str]) -> dict[str, str]:
    """Map each of `texts` to its most common spelling, ignoring letter case and outer spaces."""
    usual: dict[str, str] = {}
    spellings = {}
    for text, _ in Counter(texts).most_common():
        name = text.replace("\xa0", " ").strip()
        spellings[text] = usual.setdefault(name.lower(), name)
    return spellings


def read_teams() -> list[Field]:
    """Read the teams' names, which are one to a line or all on one line.

    Nearly any line is a valid name, so a header counts as a team, with a note.
    """
    first, *others = teams = take_bounded(require_short(line.trimmed()) for line in each_line())
    if not others:
        cells = (first.with_text(cell).trimmed() for cell in re.split(r"[,;\t]", first.text))
        teams = [cell for cell in cells if cell.text]
    elif re.fullmatch(rf'{DIRECTIVE}|"?(teams?|names?|team names?):?"?', first.text, re.IGNORECASE):
        note_kept(first)
    return require_count(teams, "teams", 2, 26)
