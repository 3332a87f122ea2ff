"""Which files an executable needs, so that a sandbox can show those and no others."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from wintergames import places

SYSTEM = [Path(name) for name in ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc")]


def _root(executable: Path) -> Path:
    for folder in executable.parents:
        if (folder / "conda-meta").is_dir():  # Its libraries lie anywhere in the environment.
            return folder
    return executable.parents[1] if executable.parent.name == "bin" else executable.parent


def _holds_private_files(folder: Path) -> bool:
    private = (Path.home() / ".local/share", Path.cwd(), places.CONTENT, places.cache())
    return any(path.resolve().is_relative_to(folder) for path in private)


def beyond_system(paths: Iterable[Path]) -> list[Path]:
    outside = (path for path in paths if not any(map(path.is_relative_to, SYSTEM)))
    return list(dict.fromkeys(outside))


def installation(executable: Path) -> list[Path]:
    """The folder that it is installed in; or, where that is as wide as a home, only itself."""
    real = executable.resolve()
    root = real if _holds_private_files(_root(real)) else _root(real)
    link = [] if executable.is_relative_to(root) else [executable]
    return beyond_system([root, *link])


def interpreter_of(shebang: list[str]) -> list[Path]:
    """A program's author wrote this line, so it opens up only a program that is on PATH."""
    words = [word for word in " ".join(shebang).split() if word[0] != "-" and "=" not in word]
    names = [Path(word).name for word in words[:2] if Path(word).name != "env"]
    found = shutil.which(names[0]) if names else None
    return installation(Path(found)) if found else []
