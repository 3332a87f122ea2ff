"""Which of the machine's files a sandbox shows, as options for bubblewrap."""

import os
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from pathlib import Path

SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store")
# What runtimes read in /etc. The rest of it may hold passwords.
SETTINGS = (
    *("alternatives", "group", "ld.so.cache", "localtime", "nsswitch.conf", "os-release"),
    *("passwd", "terminfo", "timezone", "crypto-policies", "ssl/certs", "ssl/openssl.cnf"),
    *("dotnet", "java*", "mono", "perl", "php*", "python*", "R"),
)
TMP = Path("/tmp")


class Access(Enum):
    NONE = "hidden"
    READ = "--ro-bind"
    WRITE = "--bind"


@cache
def _system() -> list[Path]:
    settings = [path for pattern in SETTINGS for path in Path("/etc").glob(pattern)]
    return [*(Path("/", name) for name in SYSTEM), *settings]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _access_around(path: Path, plan: Mapping[Path, Access]) -> Access:
    return next((plan[folder] for folder in path.parents if folder in plan), Access.NONE)


def _plan(named: Mapping[Path, Access], hidden: Iterable[Path]) -> dict[Path, Access]:
    """The real places at which access changes. A link opens up nothing: it may lead anywhere."""
    plan = {_real(path): access for path, access in named.items() if not path.is_symlink()}
    plan |= dict.fromkeys(map(_real, hidden), Access.NONE)
    plan |= {path: Access.READ for path in _system() if not path.is_symlink()}
    plan = {path: access for path, access in plan.items() if path.exists() and path != TMP}
    return {path: access for path, access in plan.items() if access != _access_around(path, plan)}


def _links(named: Iterable[Path], plan: Mapping[Path, Access]) -> dict[Path, Path]:
    """The links on the way to the named paths, other than those in a folder that is shown."""
    steps = {step for path in named for step in (path, *path.parents)}
    links = {_real(step.parent) / step.name: _real(step) for step in steps if step.is_symlink()}
    return {link: to for link, to in links.items() if _access_around(link, plan) is Access.NONE}


def mount_options(
    reads: Iterable[Path], writes: Iterable[Path], hidden: Iterable[Path]
) -> list[str]:
    """Show the system and the named paths. In a hidden folder, only a path named in it shows."""
    named = {path.absolute(): Access.READ for path in reads}
    named |= {path.absolute(): Access.WRITE for path in writes}
    plan = _plan(named, hidden)
    links = _links([*_system(), *named], plan)
    # The sandbox's own /tmp is writable, but the folders that lead to our files in it are not.
    for path in [*plan, *links]:
        if path.parent != TMP and path.is_relative_to(TMP):
            plan.setdefault(TMP / path.parts[2], Access.NONE)
    options: list[str | Path] = []
    closing: list[str | Path] = []
    for path, access in sorted(plan.items()):
        if access is not Access.NONE:
            options += [access.value, path, path]
        elif path.is_dir():
            options += ["--tmpfs", path]
            closing += ["--remount-ro", path]
        else:
            options += ["--ro-bind", os.devnull, path]
    for link, target in links.items():
        options += ["--symlink", target, link]
    return [*map(str, options + closing)]
