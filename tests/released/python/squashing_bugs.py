"""Squashing Bugs: list the old text files, make sure that no copy can do harm, and then copy."""

import shutil
import time
from pathlib import Path

from common.errors import run
from common.files import folder, is_text_file, require_safe_to_copy, walk

TEN_DAYS = 10 * 24 * 60 * 60


def is_old(file: Path, now: float) -> bool:
    return now - file.stat().st_mtime > TEN_DAYS


def old_text_files(scripts: Path, now: float) -> list[Path]:
    files = (path for path in walk(scripts) if is_text_file(path) and is_old(path, now))
    return sorted(files, key=lambda file: (file.name, file))


def back_up(files: list[Path], old: Path) -> None:
    require_safe_to_copy(files, old)
    for file in files:
        if not (old / file.name).exists():  # If it does, it is a copy from an earlier run.
            shutil.copy2(file, old)


def main() -> None:
    scripts, old = folder("Scripts"), folder("old")
    files = old_text_files(scripts, now=time.time())
    back_up(files, old)
    print(*(file.name for file in files), "", f"Total Files: {len(files)}", sep="\n")


if __name__ == "__main__":
    run(main)
