r"""Windows paths, and the real ones behind them.

The current folder is `C:\Scripts`; or `C:\`, if it holds a `Scripts` of its own. `Z:\` is the real
root, so that the script's own file has a Windows path too.
"""

import ntpath
import os
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from .script_errors import Fault
from .text_stream import from_utf16, to_utf16
from .values import Value, text


def _child(folder: Path, name: str) -> Path:
    """The entry of that name in any letter case, whether or not there is one."""
    exact = folder / name
    if exact.exists() or not folder.is_dir():
        return exact
    return next((path for path in folder.iterdir() if path.name.lower() == name.lower()), exact)


class Drives:
    def __init__(self) -> None:
        here = Path.cwd()
        self._current = "C:\\" if _child(here, "Scripts").is_dir() else "C:\\Scripts"
        self._roots = {PureWindowsPath(self._current): here, PureWindowsPath("Z:\\"): Path("/")}

    def full(self, path: Value) -> str:
        """The absolute Windows path."""
        written = text(path)
        start = "Z:\\" if written.startswith("/") else self._current
        return ntpath.normpath(ntpath.join(start, written))

    def real(self, path: Value) -> Path:
        full = PureWindowsPath(from_utf16(self.full(path)))
        for root, found in self._roots.items():
            if text(path) and full.is_relative_to(root):
                for name in full.relative_to(root).parts:
                    found = _child(found, name)
                return found
        raise Fault.PATH_NOT_FOUND.error(text(path))

    def place(self, path: Value, overwrite: bool) -> Path:
        """The real path for a new file or folder."""
        real = self.real(path)
        if not real.parent.is_dir():
            raise Fault.PATH_NOT_FOUND.error(text(path))
        if real.exists() and not overwrite:
            raise Fault.FILE_EXISTS.error(text(path))
        return real

    def entries(self, folder: Value, pattern: str = "*") -> list[str]:
        """The full paths of what a folder holds, in the order of an NTFS disk."""
        pattern = "*" if pattern == "*.*" else pattern.lower().replace("[", "[[]")
        names = sorted(map(to_utf16, os.listdir(self.real(folder))), key=str.upper)  # noqa: PTH208
        full = self.full(folder)
        return [ntpath.join(full, name) for name in names if fnmatchcase(name.lower(), pattern)]
