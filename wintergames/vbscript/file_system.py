"""Scripting.FileSystemObject, with its files and folders."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

import codecs
import io
import ntpath
import os
import shutil
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from .drives import Drives
from .objects import Collection
from .script_errors import Fault, ScriptError
from .text_stream import TextStream, to_utf16
from .values import NOTHING, HostObject, Value, text, truth, whole

FOR_READING, FOR_WRITING, FOR_APPENDING = 1, 2, 8
UNICODE = -1
DIRECTORY, ARCHIVE = 16, 32


class FileSystemObject(HostObject):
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

    def FileExists(self, path: Value) -> bool:
        return self._is(Path.is_file, path)

    def FolderExists(self, path: Value) -> bool:
        return self._is(Path.is_dir, path)

    def GetFile(self, path: Value) -> "File":
        if not self.FileExists(path):
            raise Fault.FILE_NOT_FOUND.error(text(path))
        return File(self, path)

    def GetFolder(self, path: Value) -> "Folder":
        if not self.FolderExists(path):
            raise Fault.PATH_NOT_FOUND.error(text(path))
        return Folder(self, path)

    def CreateFolder(self, path: Value) -> "Folder":
        self._place(path, overwrite=False).mkdir()
        return Folder(self, path)

    def CreateTextFile(
        self, path: Value, overwrite: Value = None, unicode: Value = False
    ) -> TextStream:
        self._place(path, overwrite is None or truth(overwrite))
        return self.OpenTextFile(path, FOR_WRITING, True, UNICODE if truth(unicode) else 0)

    def OpenTextFile(
        self, path: Value, mode: Value = None, create: Value = None, form: Value = 0
    ) -> TextStream:
        mode = FOR_READING if mode is None else whole(mode)
        if mode not in (FOR_READING, FOR_WRITING, FOR_APPENDING):
            raise Fault.INVALID_ARGUMENT.error()
        real = self._place(path, overwrite=True)
        if create is not None and truth(create) and not real.exists():
            real.touch()
        if not real.exists():
            raise Fault.FILE_NOT_FOUND.error(text(path))
        is_unicode = whole(form) == UNICODE
        if mode == FOR_READING:
            characters = real.read_bytes().decode("utf-16" if is_unicode else "utf-8", "replace")
            return TextStream(lines=io.StringIO(characters, newline="\n"))
        # With no buffer, a file that the script leaves open is complete too.
        file = real.open("wb" if mode == FOR_WRITING else "ab", buffering=0)
        if is_unicode and file.tell() == 0:
            file.write(codecs.BOM_UTF16_LE)
        encoding = "utf-16-le" if is_unicode else "utf-8"
        return TextStream(write=lambda characters: file.write(characters.encode(encoding)))

    def CopyFile(self, source: Value, destination: Value, overwrite: Value = True) -> None:
        for old, new in self._pairs(Path.is_file, source, destination, truth(overwrite)):
            shutil.copyfile(old, new)
            shutil.copystat(old, new)

    def CopyFolder(self, source: Value, destination: Value, overwrite: Value = True) -> None:
        for old, new in self._pairs(Path.is_dir, source, destination, truth(overwrite)):
            shutil.copytree(old, new, dirs_exist_ok=True)

    def MoveFile(self, source: Value, destination: Value) -> None:
        for old, new in self._pairs(Path.is_file, source, destination, overwrite=False):
            old.rename(new)

    def MoveFolder(self, source: Value, destination: Value) -> None:
        for old, new in self._pairs(Path.is_dir, source, destination, overwrite=False):
            old.rename(new)

    def DeleteFile(self, path: Value, force: Value = False) -> None:
        for found in self._matching(Path.is_file, path):
            self.drives.real(found).unlink()

    def DeleteFolder(self, path: Value, force: Value = False) -> None:
        for found in self._matching(Path.is_dir, path):
            shutil.rmtree(self.drives.real(found))

    def _is(self, kind: Callable[[Path], bool], path: Value) -> bool:
        try:
            return kind(self.drives.real(path))
        except (ScriptError, OSError):
            return False

    def _place(self, path: Value, overwrite: bool) -> Path:
        """Where a new file or folder goes."""
        real = self.drives.real(path)
        if not real.parent.is_dir():
            raise Fault.PATH_NOT_FOUND.error(text(path))
        if real.exists() and not overwrite:
            raise Fault.FILE_EXISTS.error(text(path))
        return real

    def _matching(self, kind: Callable[[Path], bool], path: Value) -> list[str]:
        """The last part of the path may have wildcards."""
        full = self.drives.full(path)
        paths = self.drives.entries(*ntpath.split(full)) if _has_wildcard(full) else [text(path)]
        if found := [each for each in paths if self._is(kind, each)]:
            return found
        raise (Fault.FILE_NOT_FOUND if kind is Path.is_file else Fault.PATH_NOT_FOUND).error(full)

    def _pairs(
        self, kind: Callable[[Path], bool], source: Value, destination: Value, overwrite: bool
    ) -> list[tuple[Path, Path]]:
        """The destination is a folder if it ends in a separator, or the source has wildcards."""
        into_folder = text(destination).endswith(("\\", "/")) or _has_wildcard(text(source))
        pairs = []
        for old in map(self.drives.real, self._matching(kind, source)):
            new = self.BuildPath(destination, to_utf16(old.name)) if into_folder else destination
            pairs.append((old, self._place(new, overwrite)))
        return pairs


def _has_wildcard(path: str) -> bool:
    return "*" in path or "?" in path


class Entry(HostObject):
    """What files and folders share. Only one time is kept for each, which is all three dates."""

    lacks = ("Drive", "ShortName", "ShortPath", "Type")

    def __init__(self, system: FileSystemObject, path: Value) -> None:
        self._system = system
        self._point_at(path)

    def _point_at(self, path: Value) -> None:
        self._real = self._system.drives.real(path)
        folder, name = ntpath.split(self._system.drives.full(path))
        on_disk = to_utf16(self._real.name)
        self.Path = ntpath.join(folder, on_disk if on_disk.lower() == name.lower() else name)

    def default(self) -> str:
        return self.Path

    @property
    def Name(self) -> str:
        return ntpath.basename(self.Path)

    @Name.setter
    def Name(self, name: Value) -> None:
        self.Move(ntpath.join(ntpath.dirname(self.Path), text(name)))

    @property
    def ParentFolder(self) -> Value:
        return Folder(self._system, ntpath.dirname(self.Path)) if self.Name else NOTHING

    @property
    def Size(self) -> int:
        paths = self._real.rglob("*") if self._real.is_dir() else [self._real]
        return sum(path.stat().st_size for path in paths if path.is_file())

    @property
    def DateLastModified(self) -> datetime:
        return datetime.fromtimestamp(int(self._real.stat().st_mtime))

    DateCreated = DateLastAccessed = DateLastModified

    def Move(self, destination: Value) -> None:
        into_folder = text(destination).endswith(("\\", "/"))
        new = text(destination) + (self.Name if into_folder else "")
        move = self._system.MoveFolder if self._real.is_dir() else self._system.MoveFile
        move(self.Path, new)
        self._point_at(new)


class File(Entry):
    Attributes = ARCHIVE

    def Copy(self, destination: Value, overwrite: Value = True) -> None:
        self._system.CopyFile(self.Path, destination, overwrite)

    def Delete(self, force: Value = False) -> None:
        self._system.DeleteFile(self.Path)

    def OpenAsTextStream(self, mode: Value = None, form: Value = 0) -> TextStream:
        return self._system.OpenTextFile(self.Path, mode, False, form)


class Folder(Entry):
    Attributes = DIRECTORY

    @property
    def IsRootFolder(self) -> bool:
        return not self.Name

    @property
    def Files(self) -> Collection:
        paths = filter(self._system.FileExists, self._system.drives.entries(self.Path))
        return Entries(File(self._system, path) for path in paths)

    @property
    def SubFolders(self) -> Collection:
        paths = filter(self._system.FolderExists, self._system.drives.entries(self.Path))
        return Entries(Folder(self._system, path) for path in paths)

    def Copy(self, destination: Value, overwrite: Value = True) -> None:
        self._system.CopyFolder(self.Path, destination, overwrite)

    def Delete(self, force: Value = False) -> None:
        self._system.DeleteFolder(self.Path)

    def CreateTextFile(self, name: Value, *options: Value) -> TextStream:
        return self._system.CreateTextFile(ntpath.join(self.Path, text(name)), *options)


class Entries(Collection):
    lacks = ("Add",)

    def Item(self, index: Value) -> Value:
        for entry in self:
            if entry.Name.lower() == text(index).lower():
                return entry
        raise Fault.FILE_NOT_FOUND.error(text(index))
