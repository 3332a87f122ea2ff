"""Install one runtime from conda-forge: `python -m wintergames.languages.conda TITLE SPEC PREFIX`.

It is a process of its own, so that Ctrl-C stops the download at once. A conda prefix cannot be
moved, so it is filled in place, and counts only once it holds the `COMPLETE` file.
"""

import asyncio
import os
import shutil
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from wintergames.cache import size_of
from wintergames.languages.runtimes import COMPLETE

CHANNEL = "WINTERGAMES_CHANNEL"
STALLED_SECONDS = 20.0
POLLS = 4
"""How many times the download is measured within STALLED_SECONDS."""
TRIES = 3
# The client's time-out covers a whole download, so it must allow for a slow line.
SECONDS_A_DOWNLOAD = 60 * 60


async def _install(title: str, spec: str, prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve
    from rattler.networking import Client

    channel = os.environ.get(CHANNEL) or "conda-forge"
    print(f"{title} is missing. Looking up {spec} on {channel}...", file=sys.stderr)
    client = Client.default_client(max_retries=TRIES, timeout=SECONDS_A_DOWNLOAD)
    gateway = Gateway(cache_dir=downloads / "index", client=client)
    records = await solve([channel], [spec], gateway, virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(
        f"Downloading {megabytes:.0f} MB ({len(records)} packages) into {prefix}", file=sys.stderr
    )
    progress = sys.stderr.isatty()
    await install(records, prefix, downloads / "packages", show_progress=progress, client=client)
    print(f"Installed {title}.", file=sys.stderr)


async def _install_unless_stalled(title: str, spec: str, prefix: Path, downloads: Path) -> None:
    """Install, and start again whenever the download stalls. Finished packages are reused."""
    for _ in range(TRIES):
        installing = asyncio.create_task(_install(title, spec, prefix, downloads))
        sizes = deque([0], maxlen=POLLS + 1)
        while len(sizes) <= POLLS or len(set(sizes)) > 1:
            await asyncio.wait([installing], timeout=STALLED_SECONDS / POLLS)
            if installing.done():
                return installing.result()
            with suppress(OSError):  # A folder may go while it is measured.
                sizes.append(
                    sum(size_of(folder) for folder in (prefix, downloads) if folder.exists())
                )
        installing.cancel()
    raise TimeoutError(f"nothing arrived for {STALLED_SECONDS:g} s, {TRIES} times")


def install_once(title: str, spec: str, prefix: Path) -> None:
    """Install `spec` into `prefix` under a lock, unless another process already has."""
    downloads = prefix.with_suffix(".downloads")
    with FileLock(prefix.with_suffix(".lock")):
        if (prefix / COMPLETE).exists():
            return
        for leftover in (prefix, downloads):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            asyncio.run(_install_unless_stalled(title, spec, prefix, downloads))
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
