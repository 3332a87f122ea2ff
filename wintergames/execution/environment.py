"""The environment variables that a program gets."""

import os
import re
import sys
from functools import cache
from pathlib import Path

from wintergames.execution.spec import Command

# Where runtimes look for libraries. The kit's own folders come first, and then the user's.
SEARCH_PATHS = frozenset(
    {
        *("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"),
        *("CLASSPATH", "PERL5LIB", "PERLLIB", "PSModulePath", "PYTHONPATH"),
        *("GEM_PATH", "GOPATH", "NODE_PATH", "RUBYLIB", "R_LIBS", "R_LIBS_USER"),
        *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
    }
)
# What else a toolchain needs to find itself. Nothing more is passed on, so that no locale or
# interpreter setting of the user's can change a verdict.
LOCATIONS = re.compile(
    r"HOME|USER|LOGNAME|TZ|GOROOT|PYTHONUSERBASE|(?!PYTHON|DOTNET)\w+_(HOME|ROOT|PATH|DIR)"
)
LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"  # macOS 14 has no C.UTF-8.
FIXED = {"LANG": LOCALE, "LC_ALL": LOCALE, "TERM": "dumb", "NO_COLOR": "1"}
# Without these, the order of a set or a hash changes from run to run.
FIXED |= {"PYTHONHASHSEED": "0", "PERL_HASH_SEED": "0", "PERL_PERTURB_KEYS": "0"}


@cache
def _is_inherited(name: str) -> bool:
    return name in SEARCH_PATHS or bool(LOCATIONS.fullmatch(name))


def _absolute(search_path: str) -> str:
    """Programs run in a scratch folder, where a relative `lib` would lead nowhere."""
    folders = search_path.split(os.pathsep)
    return os.pathsep.join(os.path.abspath(f) if f else f for f in folders)  # noqa: PTH100


def environment(command: Command) -> dict[str, str]:
    variables = {name: os.environ[name] for name in os.environ if _is_inherited(name)}
    for name in SEARCH_PATHS.intersection(variables) - {"PATH"}:
        variables[name] = _absolute(variables[name])
    go_root = variables.get("GOROOT")
    if go_root and Path(go_root).resolve() not in Path(command.argv[0]).resolve().parents:
        del variables["GOROOT"]  # Another Go would take the wrong library from it.
    variables |= FIXED
    for name, value in command.env.items():
        users = variables.get(name) if name in SEARCH_PATHS else None
        variables[name] = os.pathsep.join(filter(None, [value, users]))
    return variables
