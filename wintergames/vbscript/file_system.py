"""Scripting.FileSystemObject, with its files and folders."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

import codecs
import io
import ntpath
import os
import shutil
from datetime import datetime
from fnmatch import fnmatchcase
from functools import partialmethod
from pathlib import Path, PureWindowsPath

from .script_errors import Fault, ScriptError
from .text_stream import TextStream, from_utf16, to_utf16
from .values import NOTHING, Collection, HostObject, Value, text, truth, whole

FOR_READING, FOR_WRITING, FOR_APPENDING = 1, 2, 8
UNICODE = -1
DIRECTORY, ARCHIVE = 16, 32


def _child(folder: Path, name: str) -> Path:
    """Return the entry `name` of `folder` in any letter case, or as spelled if there is none."""
    exact = folder / name
    if exact.exists() or not folder.is_dir():
        return exact
    return next((path for path in folder.iterdir() if path.name.lower() == name.lower()), exact)


class Drives:
    r"""Windows paths, and the real ones behind them.

    The current folder is `C:\Scripts`; or `C:\`, if it holds a `Scripts` of its own. `Z:\` is the
    real root, so that the script's own file has a Windows path too.
    """

    def __init__(self, script: Path) -> None:
        here, root = Path.cwd(), Path(script.anchor)
        self._current = "C:\\" if _child(here, "Scripts").is_dir() else "C:\\Scripts"
        self._roots = {PureWindowsPath(self._current): here, PureWindowsPath("Z:\\"): root}
        self.script = self.full(to_utf16(f"/{script.relative_to(root)}"))

    def full(self, path: Value) -> str:
        """Return `path` as an absolute Windows path."""
        written = text(path)
        start = "Z:\\" if written.startswith("/") else self._current
        return ntpath.normpath(ntpath.join(start, written))

    def real(self, path: Value) -> Path:
        """Return the real path behind the Windows `path`, matching names in any letter case."""
        full = PureWindowsPath(from_utf16(self.full(path)))
        for root, found in self._roots.items():
            if text(path) and full.is_relative_to(root):
                for name in full.relative_to(root).parts:
                    found = _child(found, name)
                return found
        raise Fault.PATH_NOT_FOUND.error(text(path))

    def real_target(self, path: Value, overwrite: bool) -> Path:
        """Return the real path for a new file or folder, or raise if it cannot be made there."""
        real = self.real(path)
        if not real.parent.is_dir():
            raise Fault.PATH_NOT_FOUND.error(text(path))
        if real.exists() and not overwrite:
            raise Fault.FILE_EXISTS.error(text(path))
        return real

    def entries(self, folder: Value, pattern: str = "*") -> list[str]:
        """Return the full paths in `folder` that match `pattern`, in the order of an NTFS disk."""
        pattern = "*" if pattern == "*.*" else pattern.lower().replace("[", "[[]")
        names = sorted(map(to_utf16, os.listdir(self.real(folder))), key=str.upper)  # noqa: PTH208
        full = self.full(folder)
        return [ntpath.join(full, name) for name in names if fnmatchcase(name.lower(), pattern)]


class PathObject(HostObject):
    """What a File and a Folder share. All three dates are the time of the last change."""

    lacks = ("Drive", "ShortName", "ShortPath", "Type")
    default_member = "Path"

    def __init__(self, system: "FileSystemObject", path: Value) -> None:
        self._system = system
        self._point_at(path)

    def _point_at(self, path: Value) -> None:
        """Make this object stand for `path`. Its name takes the letter case that it has on disk."""
        self._real = self._system.drives.real(path)
        folder, name = ntpath.split(self._system.drives.full(path))
        on_disk = to_utf16(self._real.resolve().name)
        self.Path = ntpath.join(folder, on_disk if on_disk.lower() == name.lower() else name)

    @property
    def Name(self) -> str:
        return ntpath.basename(self.Path)

    @Name.setter
    def Name(self, name: Value) -> None:
        self.Move(ntpath.join(ntpath.dirname(self.Path), text(name)))

    @property
    def ParentFolder(self) -> Value:
        return FolderObject(self._system, ntpath.dirname(self.Path)) if self.Name else NOTHING

    @property
    def Size(self) -> int:
        paths = self._real.rglob("*") if self._real.is_dir() else [self._real]
        return sum(path.stat().st_size for path in paths if path.is_file())

    @property
    def DateLastModified(self) -> datetime:
        return datetime.fromtimestamp(int(self._real.stat().st_mtime))

    DateCreated = DateLastAccessed = DateLastModified

    def Copy(self, destination: Value, overwrite: Value = True) -> None:
        new = self._system.drives.real_target(self._new_path(destination), truth(overwrite))
        if self._real.is_dir():
            shutil.copytree(self._real, new, dirs_exist_ok=True)
        else:
            shutil.copystat(self._real, shutil.copyfile(self._real, new))

    def Move(self, destination: Value) -> None:
        new = self._new_path(destination)
        self._real.rename(self._system.drives.real_target(new, overwrite=False))
        self._point_at(new)

    def Delete(self, force: Value = False) -> None:
        remove = shutil.rmtree if self._real.is_dir() else os.unlink
        remove(self._real)

    def _new_path(self, destination: Value) -> str:
        """Return the path to copy or move to. A `destination` ending in a separator is a folder."""
        path = text(destination)
        return path + self.Name if path.endswith(("\\", "/")) else path


class FileObject(PathObject):
    """A script's File."""

    type_name = "File"
    is_at, not_found = staticmethod(Path.is_file), Fault.FILE_NOT_FOUND
    Attributes = ARCHIVE

    def OpenAsTextStream(self, mode: Value = None, form: Value = 0) -> TextStream:
        return self._system.OpenTextFile(self.Path, mode, False, form)


class FolderObject(PathObject):
    """A script's Folder."""

    type_name = "Folder"
    is_at, not_found = staticmethod(Path.is_dir), Fault.PATH_NOT_FOUND
    Attributes = DIRECTORY
    IsRootFolder = property(lambda self: not self.Name)
    Files = property(lambda self: Entries(self._system.entries(FileObject, self.Path)))
    SubFolders = property(lambda self: Entries(self._system.entries(FolderObject, self.Path)))

    def CreateTextFile(self, name: Value, *options: Value) -> TextStream:
        return self._system.CreateTextFile(ntpath.join(self.Path, text(name)), *options)


class Entries(Collection):
    """A folder's Files or SubFolders, which are indexed by name."""

    lacks = ("Add",)

    def Item(self, index: Value) -> Value:
        for entry in self:
            if entry.Name.lower() == text(index).lower():
                return entry
        raise Fault.FILE_NOT_FOUND.error(text(index))


PathClass = type[FileObject | FolderObject]


class FileSystemObject(HostObject):
    """The object that scripts reach files through. A `kind` is FileObject or FolderObject."""

    lacks = (
        "Drives",
        "DriveExists",
        "GetDrive",
        "GetFileVersion",
        "GetSpecialFolder",
        "GetStandardStream",
    )

    def __init__(self, drives: Drives) -> None:
        self.drives = drives

    def BuildPath(self, folder: Value, name: Value) -> str:
        return ntpath.join(text(folder), text(name).lstrip("\\"))

    def GetAbsolutePathName(self, path: Value) -> str:
        return self.drives.full(path)

    def GetDriveName(self, path: Value) -> str:
        return ntpath.splitdrive(text(path))[0]

    def GetParentFolderName(self, path: Value) -> str:
        return ntpath.dirname(text(path).rstrip("\\/")) if self.GetFileName(path) else ""

    def GetFileName(self, path: Value) -> str:
        return ntpath.basename(text(path).rstrip("\\/"))

    def GetBaseName(self, path: Value) -> str:
        return self.GetFileName(path).rsplit(".", 1)[0]

    def GetExtensionName(self, path: Value) -> str:
        _, dot, extension = self.GetFileName(path).rpartition(".")
        return extension if dot else ""

    def GetTempName(self) -> str:
        return f"rad{os.urandom(3).hex()[:5].upper()}.tmp"

    def CreateFolder(self, path: Value) -> FolderObject:
        self.drives.real_target(path, overwrite=False).mkdir()
        return FolderObject(self, path)

    def CreateTextFile(
        self, path: Value, overwrite: Value = None, unicode: Value = False
    ) -> TextStream:
        self.drives.real_target(path, overwrite is None or truth(overwrite))
        return self.OpenTextFile(path, FOR_WRITING, True, UNICODE if truth(unicode) else 0)

    def OpenTextFile(
        self, path: Value, mode: Value = None, create: Value = None, form: Value = 0
    ) -> TextStream:
        """Open a file to read, write or append. It is UTF-16 if `form` is UNICODE, else UTF-8."""
        mode = FOR_READING if mode is None else whole(mode)
        if mode not in (FOR_READING, FOR_WRITING, FOR_APPENDING):
            raise Fault.INVALID_ARGUMENT.error()
        real = self.drives.real_target(path, overwrite=True)
        if create is not None and truth(create) and not real.exists():
            real.touch()
        if not real.exists():
            raise Fault.FILE_NOT_FOUND.error(text(path))
        is_unicode = whole(form) == UNICODE
        if mode == FOR_READING:
            return _reader(real, is_unicode)
        return _writer(real, is_unicode, append=mode == FOR_APPENDING)

    def _copy(
        self, kind: PathClass, source: Value, destination: Value, overwrite: Value = True
    ) -> None:
        for entry in self._matching(kind, source):
            entry.Copy(_destination(source, destination), overwrite)

    def _move(self, kind: PathClass, source: Value, destination: Value) -> None:
        for entry in self._matching(kind, source):
            entry.Move(_destination(source, destination))

    def _delete(self, kind: PathClass, path: Value, force: Value = False) -> None:
        for entry in self._matching(kind, path):
            entry.Delete()

    def _get(self, kind: PathClass, path: Value) -> PathObject:
        if not self.exists(kind, path):
            raise kind.not_found.error(text(path))
        return kind(self, path)

    def exists(self, kind: PathClass, path: Value) -> bool:
        try:
            return kind.is_at(self.drives.real(path))
        except (ScriptError, OSError):
            return False

    def entries(self, kind: PathClass, folder: str, pattern: str = "*") -> list[PathObject]:
        paths = self.drives.entries(folder, pattern)
        return [kind(self, path) for path in paths if self.exists(kind, path)]

    def _matching(self, kind: PathClass, path: Value) -> list[PathObject]:
        """Return the files or folders at `path`, whose last part may have wildcards."""
        if not _has_wildcard(path):
            return [self._get(kind, path)]
        if found := self.entries(kind, *ntpath.split(self.drives.full(path))):
            return found
        raise kind.not_found.error(text(path))

    CopyFile = partialmethod(_copy, FileObject)
    CopyFolder = partialmethod(_copy, FolderObject)
    MoveFile = partialmethod(_move, FileObject)
    MoveFolder = partialmethod(_move, FolderObject)
    DeleteFile = partialmethod(_delete, FileObject)
    DeleteFolder = partialmethod(_delete, FolderObject)
    GetFile = partialmethod(_get, FileObject)
    GetFolder = partialmethod(_get, FolderObject)
    FileExists = partialmethod(exists, FileObject)
    FolderExists = partialmethod(exists, FolderObject)


def _reader(path: Path, is_unicode: bool) -> TextStream:
    characters = path.read_bytes().decode("utf-16" if is_unicode else "utf-8", "replace")
    return TextStream(lines=io.StringIO(characters, newline="\n"))


def _writer(path: Path, is_unicode: bool, *, append: bool) -> TextStream:
    # With no buffer, a file that the script leaves open is complete too.
    file = path.open("ab" if append else "wb", buffering=0)
    if is_unicode and file.tell() == 0:
        file.write(codecs.BOM_UTF16_LE)
    encoding = "utf-16-le" if is_unicode else "utf-8"
    return TextStream(write=lambda characters: file.write(characters.encode(encoding)))


def _has_wildcard(path: Value) -> bool:
    return "*" in text(path) or "?" in text(path)


def _destination(source: Value, destination: Value) -> str:
    """Return `destination`, with a separator to mark it as a folder if `source` has wildcards."""
    return ntpath.join(text(destination), "") if _has_wildcard(source) else text(destination)
