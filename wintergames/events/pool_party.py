"""Pool Party: flat and sloped pools of every size, in CSV with and without quotes."""

from collections.abc import Sequence

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_HEADER = ["ID", "Customer", "Length", "Width", "Depth", "Slope", "SStart", "SEnd"]
_CUSTOMER = st.text("Aab,\"' #é雪", min_size=1, max_size=8).map(lambda name: name.strip() or "A")
_SIZE = st.integers(1, 30) | st.integers(0, 1000) | st.sampled_from([0, 999, 1000])
_QUOTED_COLUMNS = st.sampled_from([(), (1,), (1, 5), (0, 2, 7), range(len(_HEADER))])


def _cell(text: str, quoted: bool) -> str:
    if quoted or "," in text or '"' in text:
        return '"' + text.replace('"', '""') + '"'
    return text


def _row(cells: Sequence[object], quoted_columns: Sequence[int]) -> str:
    return ",".join(_cell(str(cell), column in quoted_columns) for column, cell in enumerate(cells))


@st.composite
def _pool(draw: st.DrawFn) -> list[object]:
    """The cells that follow the ID."""
    surface = [draw(_CUSTOMER), draw(_SIZE), draw(_SIZE)]
    if draw(st.booleans()):
        return [*surface, 0, "Yes", draw(_SIZE), draw(_SIZE)]
    return [*surface, draw(_SIZE), "No", 0, 0]


@st.composite
def _lines(draw: st.DrawFn) -> list[str]:
    pools = draw(st.lists(_pool(), min_size=1, max_size=5))
    rows: list[Sequence[object]] = [[number, *pool] for number, pool in enumerate(pools, start=1)]
    return [_row(cells, draw(_QUOTED_COLUMNS)) for cells in (_HEADER, *rows)]


RULES = Rules(inputs=as_case(_lines()))
