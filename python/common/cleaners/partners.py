"""The cleaner for `pairs`."""

import re
from collections import Counter
from collections.abc import Sequence

from common.errors import quote
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    Field,
    each_line,
    require_count,
    require_distinct,
    require_match,
    require_short,
)

LABELLED = r"(?ai)(primaries|twice)\s*:(.*)"

Pair = frozenset[str]


def clean_team_and_rounds() -> None:
    """Print the team, its primaries, the person with two partners, and the earlier rounds."""
    lines = (require_short(line).trimmed(EMPTY_CELLS) for line in each_line(EMPTY_CELLS))
    first, *others = require_count(lines, "lines", 1, COUNT_LIMIT)
    people = _parse_names(first)
    if not 2 <= len(people) <= 50:
        raise first.error(f"expected 2 to 50 names on this line, found {len(people):,}")
    labelled: dict[str, Field] = {}
    rounds = []
    for line in others:
        if not (label := re.fullmatch(LABELLED, line.text)):
            rounds.append(_parse_round(line))
        elif label[1].lower() in labelled:
            raise line.error(f"{quote(label[1])} is there twice")
        else:
            labelled[label[1].lower()] = line.with_text(label[2])
    primaries_line = labelled.get("primaries", first.with_text(""))
    twice_line = labelled.get("twice", first.with_text(""))
    primaries, twice = _parse_members(primaries_line, people), _parse_members(twice_line, people)
    if len(primaries) > 5:
        raise primaries_line.error(f"expected at most 5 primaries, found {len(primaries)}")
    if len(twice) != len(people) % 2:
        wanted = "one name" if len(people) % 2 else "no name"
        raise twice_line.error(f"a team of {len(people)} needs {wanted} after 'Twice:'")
    print(", ".join(people))
    print(f"Primaries: {', '.join(primaries)}".rstrip())
    print(f"Twice: {', '.join(twice)}".rstrip())
    for pairs in rounds:
        print(", ".join("+".join(sorted(pair)) for pair in pairs))


def _split_cells(line: Field) -> list[Field]:
    """Split `line` at separators, or at spaces if it has none. `Ken Myer, Bo` is two cells."""
    text = line.text.strip(EMPTY_CELLS)
    cells = re.split(r"[,;|\t]", text) if re.search(r"[,;|\t]", text) else text.split()
    return [line.with_text(cell.strip(EMPTY_CELLS)) for cell in cells if cell.strip(EMPTY_CELLS)]


def _parse_names(line: Field) -> list[str]:
    """Parse a line of different names."""
    cells = _split_cells(line)
    names = [require_match(cell, "[A-Za-z]+", "a name of ASCII letters alone") for cell in cells]
    require_distinct(cells, names, "name")
    return names


def _parse_members(line: Field, people: Sequence[str]) -> list[str]:
    """Parse a line of names, each of which must be one of `people`."""
    names = _parse_names(line)
    for name in names:
        if name not in people:
            raise line.with_text(name).unexpected(
                "a name from the team's line, in the same letter case"
            )
    return names


def _parse_round(line: Field) -> list[Pair]:
    """Parse the pairs of an earlier round, such as `Amy+Ann, Greg & Kim`."""
    unspaced = "+".join(part.strip() for part in re.split("[+&]", line.text))
    cells = _split_cells(line.with_text(unspaced))
    pairs = []
    for cell in cells:
        names = require_match(cell, r"[A-Za-z]+\+[A-Za-z]+", "a pair such as Amy+Ann").split("+")
        if names[0] == names[1]:
            raise cell.unexpected("a pair of two different people")
        pairs.append(frozenset(names))
    require_distinct(cells, pairs, "pair")
    seats = Counter(name for pair in pairs for name in pair)
    if seats.total() > len(seats) + 1:
        raise line.error("in a round, only one person may be in two pairs, and nobody in more")
    return pairs
