"""Install one runtime from conda-forge: `python -m wintergames.toolchain.conda TITLE SPEC PREFIX`.

It is a process of its own, so that Ctrl-C stops the download at once. A conda prefix cannot be
moved, so it is filled in place, and counts only once it holds the `COMPLETE` file.
"""

import asyncio
import shutil
import sys
from pathlib import Path

from filelock import FileLock

from wintergames.toolchain.runtimes import COMPLETE


async def _install(title: str, spec: str, prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    print(f"{title} is missing. Looking up {spec} on conda-forge...", file=sys.stderr)
    gateway = Gateway(cache_dir=downloads / "index")
    records = await solve(
        ["conda-forge"], [spec], gateway, virtual_packages=VirtualPackage.detect()
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(
        f"Downloading {megabytes:.0f} MB ({len(records)} packages) into {prefix}", file=sys.stderr
    )
    await install(records, prefix, downloads / "packages", show_progress=sys.stderr.isatty())
    print(f"Installed {title}.", file=sys.stderr)


def install_once(title: str, spec: str, prefix: Path) -> None:
    downloads = prefix.with_suffix(".downloads")
    with FileLock(prefix.with_suffix(".lock")):
        if (prefix / COMPLETE).exists():
            return
        for leftover in (prefix, downloads):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            asyncio.run(_install(title, spec, prefix, downloads))
            (prefix / COMPLETE).touch()
        finally:
            shutil.rmtree(downloads, ignore_errors=True)


if __name__ == "__main__":
    try:
        install_once(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception as error:  # py-rattler's errors share no base class.
        print(" ".join(str(error).split()))
        sys.exit(1)
