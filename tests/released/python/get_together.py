"""Let's Get Together: read all the first lines, and only then replace the new file."""

from collections.abc import Iterable
from pathlib import Path

from common.errors import run
from common.files import folder, is_text_file, lines_of


def text_files(scripts: Path) -> list[Path]:
    return sorted(filter(is_text_file, scripts.iterdir()), key=lambda f: (f.name.lower(), f.name))


def first_lines(files: Iterable[Path]) -> list[str]:
    """An empty file has none."""
    return [line for file in files for line in lines_of(file)[:1]]


def main() -> None:
    scripts, temp = folder("Scripts"), folder("Temp")
    text = "".join(f"{line}\r\n" for line in first_lines(text_files(scripts)))
    (temp / "Newfile.txt").write_bytes(text.encode())


if __name__ == "__main__":
    run(main)
