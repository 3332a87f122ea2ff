"""Squashing Bugs: walk the whole tree, and copy each text file whose exact age is over ten days."""

import shutil
import time
from datetime import timedelta
from pathlib import Path


def needs_backup(name: str, age: timedelta) -> bool:
    """
    >>> needs_backup("Notes.TXT", timedelta(days=10, hours=1))
    True
    >>> needs_backup("plan.txt", timedelta(days=10))
    False
    """
    return name.lower().endswith(".txt") and age > timedelta(days=10)


def age_of(file: Path) -> timedelta:
    return timedelta(seconds=time.time() - file.stat().st_mtime)


def main() -> None:
    files = [path for path in Path("Scripts").rglob("*") if path.is_file()]
    old_files = [file for file in files if needs_backup(file.name, age_of(file))]
    for file in old_files:
        copy = Path("old", file.name)
        if not copy.exists():  # If it does, an earlier run made it.
            shutil.copy2(file, copy)
    names = sorted(file.name for file in old_files)
    print(*names, "", f"Total Files: {len(names)}", sep="\n")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
