"""Show a long text a screen at a time."""

import re
import shutil
import sys
from collections import deque

from rich.cells import cell_len

STYLE_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Pager:
    def __init__(self, text: str = "") -> None:
        """The text must be safe to print. It may hold codes for styles."""
        self._lines = deque(text.rstrip("\n").split("\n") if text else [])

    @property
    def has_more(self) -> bool:
        return bool(self._lines)

    def show_page(self, rows_kept_free: int) -> None:
        columns, rows = shutil.get_terminal_size()
        room = rows - rows_kept_free - 1  # The cursor takes a row.
        page: list[str] = []
        while self._lines:
            width = cell_len(STYLE_CODE.sub("", self._lines[0]).expandtabs())
            room -= max(1, -(-width // columns))
            if room < 0 and page:
                break
            page.append(self._lines.popleft())
        print("\n".join(page), file=sys.stdout, flush=True)
