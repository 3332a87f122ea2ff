"""The looser spellings of records that only one event has: balls, orders, ballots and teams."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from common.headers import DIRECTIVE, EMPTY_CELLS, note_kept, split_top
from common.layouts import ASCII_NAME, BALLOTS, ORDERS
from common.numbers import whole
from common.tables import read_table
from common.text import Field, matching, read_lines
from common.typed import read_words


def yes_or_no(field: Field) -> bool:
    """Access exports a ticked box as -1."""
    answer = field.text.strip().lower()
    if answer in ("yes", "y", "true", "1", "-1"):
        return True
    if answer in ("no", "n", "false", "0"):
        return False
    raise field.is_not("Yes or No")


def ascii_name(field: Field) -> str:
    """Without a word processor's no-break spaces and curly apostrophes."""
    plain = " ".join(field.text.replace("’", "'").split())
    return matching(field.holding(plain), ASCII_NAME, "a name in ASCII letters")


def read_balls() -> Iterator[Field]:
    """Each ball as a digit, `10`, `/` or `X`, whether written apart or a frame to a word."""
    fields = read_words()
    ball_by_ball = all(len(field.text) == 1 or field.text == "10" for field in fields)
    has_lone_digit = any(re.fullmatch("[0-9]", field.text) for field in fields[:9])
    for field in fields:
        if field.text == "10" and not ball_by_ball:
            raise field.is_ambiguous("write X for a strike, or 1- for a 1 and a 0")
        is_one_number = field.text == "10" or (has_lone_digit and field.text[1:].isdigit())
        for ball in [field.text] if is_one_number else field.text:
            mark = ball.upper().replace("-", "0") if len(ball) == 1 else ball
            if not re.fullmatch("[0-9/X]|10", mark):
                raise field.is_not("a ball: a digit, / or X")
            yield field.holding(mark)


def read_orders(drinks: Sequence[str], most: int) -> Iterator[tuple[str, int]]:
    """Each drink and its count, from lines such as `Latte 2`, `latte: 2` or `2 lattes`."""
    spellings = {drink.lower() + plural: drink for drink in drinks for plural in ("", "s")}
    expected = f"an office, or a drink ({', '.join(drinks)}) and its count"
    for line in split_top(read_lines(), ORDERS)[1]:
        text = line.text.strip(EMPTY_CELLS).strip().lower()
        parts = re.split(r'[\s,;|:="]+', text, maxsplit=1)
        if len(parts) != 2:
            raise line.is_not(expected)
        name, count = parts[::-1] if parts[-1] in spellings else parts
        if name in spellings:
            yield spellings[name], whole(line.holding(count), 0, most, "a count")
        elif name != "office" or any(drink in count for drink in spellings):
            raise line.is_not(expected)


def is_name(text: str) -> bool:
    """Digits are no part of one, so that a column of ids cannot win an election."""
    return re.sub(r"[\u0300-\u036f.,'’ \xa0-]", "", text).isalpha()


def read_ballots() -> list[list[str]]:
    """The names on each ballot, every candidate in the most common spelling."""
    rows = read_table(BALLOTS)
    spellings = Counter(cell for row in rows for cell in row.cells if cell)
    # `Frost, Ida` alone on its line may be a ballot of two names, with the wrong separator.
    in_company = {cell for row in rows if len(row.cells) > 1 for cell in row.cells}
    wrong = {
        text for text in spellings if not is_name(text) or ("," in text and text not in in_company)
    }
    for row in rows:
        if not wrong.isdisjoint(row.cells):
            cell = next(field for field in row.fields() if field.text in wrong)
            raise cell.is_not("a candidate's name")
    usual: dict[str, str] = {}
    names: dict[str, str] = {}
    for text, _ in spellings.most_common():
        name = text.replace("\xa0", " ").strip()
        names[text] = usual.setdefault(name.lower(), name)
    return [[names[cell] for cell in row.cells if cell] for row in rows]


def read_teams() -> list[Field]:
    """A name a line, or else all on one line. Nearly any line is a valid name, a header too."""
    first, *others = [line.trimmed() for line in read_lines()]
    if not others:
        cells = (first.holding(cell).trimmed() for cell in re.split(r"[,;\t]", first.text))
        return [cell for cell in cells if cell.text]
    if re.fullmatch(rf'{DIRECTIVE}|"?(teams?|names?|team names?):?"?', first.text, re.IGNORECASE):
        note_kept(first)
    return [first, *others]
