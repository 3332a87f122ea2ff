"""Run an event's `rules.py`, and say where it goes wrong."""

import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import ModuleType

from wintergames import places
from wintergames.catalog.rules import Rules
from wintergames.errors import InputError

_importing = threading.RLock()
_serial = count()


def import_folders(home: Path) -> list[Path]:
    """Where an event's rules find their helpers. The last lets a copied built-in event work."""
    return list(dict.fromkeys([home, home.parent, places.FIXTURES]))


def helper_files(home: Path) -> list[Path]:
    """The Python files that an event's rules may import: see `import_folders`."""
    patterns = ("*.py", "_*/**/*.py")
    folders = import_folders(home)
    return sorted(path for folder in folders for each in patterns for path in folder.glob(each))


@contextmanager
def importing_from(folders: Sequence[Path]) -> Iterator[None]:
    """Helpers are forgotten afterwards, since two folders of events may give them one name."""
    with _importing:
        path, modules, no_bytecode = sys.path[:], set(sys.modules), sys.dont_write_bytecode
        sys.path += map(str, folders)
        sys.dont_write_bytecode = True  # An event's folder is the author's.
        try:
            yield
        finally:
            sys.path[:], sys.dont_write_bytecode = path, no_bytecode
            for folder in folders:
                sys.path_importer_cache.pop(str(folder), None)
            for name in set(sys.modules) - modules:
                top = name.partition(".")[0]
                if any((f / top).is_dir() or (f / f"{top}.py").is_file() for f in folders):
                    del sys.modules[name]


def fault_in(path: Path, error: BaseException) -> str:
    """An exception of an author's code, in one line that names the place."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    message = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, message = [error.lineno], error.msg
    line = f", line {lines[-1]}" if lines else ""
    return f"{places.shown(path)}{line}: {type(error).__name__}: {message}"


def run_module(path: Path, home: Path) -> ModuleType:
    module = ModuleType(f"wintergames_rules_{next(_serial)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up by its name.
    with importing_from(import_folders(home)):
        try:
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise InputError(fault_in(path, error)) from error
    return module


def load_rules(path: Path, home: Path) -> Rules:
    rules = getattr(run_module(path, home), "RULES", None)
    if not isinstance(rules, Rules):
        raise InputError(f"{places.shown(path)} must set RULES = Rules(...).")
    if rules.drawn and not rules.check:
        raise InputError(f"{places.shown(path)}: `drawn` needs `check`, to say what is valid.")
    return rules
