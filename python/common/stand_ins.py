"""Clean contents that stand in for a user's files, which a cleaner never rewrites itself.

In the kit's copy of a folder they are written out. In the user's own folder, the solution is
handed them when it opens those files.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

STAND_INS: dict[Path, bytes] = {}


def stand_in(path: Path, lines: list[str]) -> None:
    """Have the program find these lines in the file."""
    STAND_INS[path] = "".join(f"{line}\n" for line in lines).encode()


def write_stand_ins() -> None:
    for path, content in STAND_INS.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@contextmanager
def opening_stand_ins() -> Iterator[None]:
    """Divert `Path.open`, and with it `read_text` and `read_bytes`. Writing reaches the disk."""
    open_on_disk = Path.open

    def open_clean(path: Path, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        if path in STAND_INS and mode in ("r", "rb"):
            content = STAND_INS[path]
            return io.BytesIO(content) if mode == "rb" else io.StringIO(content.decode())
        if path in STAND_INS and mode == "a":
            # Before an append, give the log on disk the last line end that its clean copy has.
            with open_on_disk(path, "ab") as log:
                log.write(STAND_INS.pop(path)[log.tell() :])
        file: IO[Any] = open_on_disk(path, mode, *args, **options)
        return file

    Path.open = open_clean  # type: ignore[assignment, method-assign]
    try:
        yield
    finally:
        Path.open = open_on_disk  # type: ignore[method-assign]
