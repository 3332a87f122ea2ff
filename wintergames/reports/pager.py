"""Show a long text one screen at a time."""

import math
import re
import shutil
from collections import deque

from rich.cells import cell_len

STYLE_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Pager:
    """Holds the lines of a text that have not been shown yet."""

    def __init__(self, text: str = "") -> None:
        """`text` must be safe to print, and may hold the terminal's codes for styles."""
        self._lines = deque(text.rstrip("\n").split("\n") if text else [])

    @property
    def has_more(self) -> bool:
        return bool(self._lines)

    def show_page(self, rows_kept_free: int) -> None:
        """Print as many more lines as fit the terminal, less `rows_kept_free`, and at least one."""
        columns, rows = shutil.get_terminal_size()
        room = rows - rows_kept_free - 1  # The cursor takes a row.
        page: list[str] = []
        while self._lines:
            width = cell_len(STYLE_CODE.sub("", self._lines[0]).expandtabs())
            room -= max(1, math.ceil(width / columns))
            if room < 0 and page:
                break
            page.append(self._lines.popleft())
        print("\n".join(page), flush=True)
