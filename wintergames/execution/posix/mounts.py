"""Which of the machine's files a sandbox shows, as options for bubblewrap."""

import os
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from pathlib import Path

SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store")
# These are the entries of /etc that runtimes read. The rest is hidden, as it may hold passwords.
SETTINGS = (
    *("alternatives", "group", "ld.so.cache", "localtime", "nsswitch.conf", "os-release"),
    *("passwd", "terminfo", "timezone", "crypto-policies", "ssl/certs", "ssl/openssl.cnf"),
    *("dotnet", "java*", "mono", "perl", "php*", "python*", "R"),
)
TMP = Path("/tmp")


class Access(Enum):
    """What a sandbox may do with a path. READ and WRITE hold bubblewrap's option for it."""

    NONE = "hidden"
    READ = "--ro-bind"
    WRITE = "--bind"


@cache
def _system_paths() -> list[Path]:
    settings = [path for pattern in SETTINGS for path in Path("/etc").glob(pattern)]
    return [*(Path("/", name) for name in SYSTEM), *settings]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _access_around(path: Path, plan: Mapping[Path, Access]) -> Access:
    """Return the access that `path` inherits from the nearest of its parents in `plan`."""
    return next((plan[folder] for folder in path.parents if folder in plan), Access.NONE)


def _plan(named: Mapping[Path, Access], hidden: Iterable[Path]) -> dict[Path, Access]:
    """Return the real paths at which access differs from the parent's, each with its access.

    A named link grants no access, since it may lead anywhere.
    """
    plan = {_real(path): access for path, access in named.items() if not path.is_symlink()}
    plan |= dict.fromkeys(map(_real, hidden), Access.NONE)
    plan |= {path: Access.READ for path in _system_paths() if not path.is_symlink()}
    plan = {path: access for path, access in plan.items() if path.exists() and path != TMP}
    return {path: access for path, access in plan.items() if access != _access_around(path, plan)}


def _links(named: Iterable[Path], plan: Mapping[Path, Access]) -> dict[Path, Path]:
    """Return the links to recreate, with their targets, so that the `named` paths resolve.

    Links inside a mounted folder are left out, as they are visible already.
    """
    steps = {step for path in named for step in (path, *path.parents)}
    links = {_real(step.parent) / step.name: _real(step) for step in steps if step.is_symlink()}
    return {link: to for link, to in links.items() if _access_around(link, plan) is Access.NONE}


def mount_options(
    reads: Iterable[Path], writes: Iterable[Path], hidden: Iterable[Path]
) -> list[str]:
    """Return the options that mount the system, `reads` read-only and `writes` writable.

    Inside a `hidden` folder, only the paths that `reads` or `writes` name are visible.
    """
    named = {path.absolute(): Access.READ for path in reads}
    named |= {path.absolute(): Access.WRITE for path in writes}
    plan = _plan(named, hidden)
    links = _links([*_system_paths(), *named], plan)
    # The sandbox's own /tmp is writable, but the folders that lead to our files in it are not.
    for path in [*plan, *links]:
        if path.parent != TMP and path.is_relative_to(TMP):
            plan.setdefault(TMP / path.parts[2], Access.NONE)
    options: list[str | Path] = []
    remounts: list[str | Path] = []
    for path, access in sorted(plan.items()):
        if access is not Access.NONE:
            options += [access.value, path, path]
        elif path.is_dir():
            options += ["--tmpfs", path]
            remounts += ["--remount-ro", path]
        else:
            options += ["--ro-bind", os.devnull, path]
    for link, target in links.items():
        options += ["--symlink", target, link]
    return [*map(str, options + remounts)]
