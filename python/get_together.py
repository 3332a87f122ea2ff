"""Let's Get Together: read all the first lines, and only then replace the new file."""

from collections.abc import Iterable
from pathlib import Path


def text_files(names: Iterable[str]) -> list[str]:
    """The names that end in .txt, sorted without regard to letter case.

    >>> text_files(["Beta.TXT", "notes.log", "alpha.txt"])
    ['alpha.txt', 'Beta.TXT']
    """
    return sorted((name for name in names if name.lower().endswith(".txt")), key=str.lower)


def first_line(path: Path) -> str:
    """With CRLF at its end. An empty file gives nothing."""
    with path.open(encoding="utf-8-sig") as file:  # Text mode turns every line end into LF.
        line = file.readline()
    return line.removesuffix("\n") + "\r\n" if line else ""


def main() -> None:
    scripts = Path("Scripts")
    names = sorted(path.name for path in scripts.iterdir() if path.is_file())
    text = "".join(first_line(scripts / name) for name in text_files(names))
    Path("Temp/Newfile.txt").write_bytes(text.encode())


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
