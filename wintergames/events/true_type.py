"""True Type: registry exports with escapes, and with `TrueType` in the wrong place or case."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_HEADER = [
    "Windows Registry Editor Version 5.00",
    "",
    r"[HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts]",
]
_DECORATION = st.lists(
    st.sampled_from(["Ice", " ", '"', "\\", "=", '"="', "\\n", "[1]", ";", "é", "雪", "🎿"]),
    max_size=3,
).map("".join)
_KIND = st.sampled_from(["TrueType", " (TrueType)", "Sans", "truetype", "TRUETYPE", "True Type"])
_NAME = st.builds("{}{}{}".format, _DECORATION, _KIND, _DECORATION)
_FILE = st.sampled_from(["a.ttf", "a.fon", "TrueType.fon", "C:\\TrueType\\a.ttf", '"a"=\\', ""])


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _export(fonts: list[tuple[str, str]], blank_lines: int) -> list[str]:
    values = [f"{_quoted(name)}={_quoted(file)}" for name, file in fonts]
    return _HEADER + values + [""] * blank_lines


_FONTS = st.lists(st.tuples(_NAME, _FILE), max_size=8)

RULES = Rules(inputs=as_case(st.builds(_export, _FONTS, st.integers(0, 2))))
