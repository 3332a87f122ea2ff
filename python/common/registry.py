"""Reads the files that `reg export` and the Registry Editor write."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from common.text import Field, each_line

STRING = r'"(?:[^"\\]|\\.)*+"'
BINARY = r"hex(?:\([0-9a-f]+\))?:[0-9a-f, ]*"
VALUE = rf"(?i)(?P<name>{STRING}|@)\s*=\s*(?:{STRING}|dword:[0-9a-f]{{1,8}}|{BINARY})"


def join_continued_lines(lines: Iterable[Field]) -> Iterator[Field]:
    """Join the lines of each long binary value. All but its last line end in a backslash."""
    pieces: list[Field] = []
    for line in lines:
        pieces.append(line)
        if not line.text.endswith((",\\", ":\\")):
            yield pieces[0].with_text("".join(piece.text.removesuffix("\\") for piece in pieces))
            pieces = []
    if pieces:
        raise pieces[-1].error("the value is cut off after this line")


def is_key(line: Field) -> bool:
    """Return whether `line` names a registry key, in square brackets."""
    return line.text.startswith("[") and line.text.endswith("]")


def value_name(line: Field) -> str:
    """Return the unescaped name of the value on `line`. A key's default value, `@`, has no name."""
    if not (value := re.fullmatch(VALUE, line.text)):
        raise line.unexpected('a [key] or a value such as "name"="file"')
    return re.sub(r'\\(["\\])', r"\1", value["name"][1:-1])


def read_value_names() -> list[str]:
    """Read an export from standard input, and return the names of the values under all its keys."""
    trimmed = (line.trimmed() for line in each_line())
    lines = join_continued_lines(line for line in trimmed if not line.text.startswith(";"))
    top = list(islice(lines, 2))
    if not top:
        raise Field(1, "").unexpected("a registry export")
    # The header's wording depends on the version of Windows, so it is found by its place.
    if len(top) == 2 and is_key(top[1]) and not re.search('["=]', top[0].text):
        del top[0]
    return [value_name(line) for line in chain(top, lines) if not is_key(line)]
