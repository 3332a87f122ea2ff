"""`windows_packages.py FOLDER`: a Windows Python there, and a conda channel with the runtimes.

The kit installs from that channel, since Wine cannot check whether a certificate is revoked.
"""

import asyncio
import sys
from pathlib import Path
from urllib.request import urlretrieve

from rattler import (
    GenericVirtualPackage,
    PackageName,
    RepoDataRecord,
    Subdir,
    Version,
    install,
    solve,
)
from rattler.index import index_fs
from rattler.package import BuildString

RUNTIMES = ("dotnet-sdk 10.*", "go", "nodejs", "openjdk 21.*", "powershell")
WINDOWS = Subdir("win-64")


async def packages_for(*specs: str) -> list[RepoDataRecord]:
    system = GenericVirtualPackage(PackageName("__win"), Version("10"), BuildString("0"))
    platforms = [WINDOWS, Subdir("noarch")]
    return await solve(["conda-forge"], specs, platforms=platforms, virtual_packages=[system])


async def fetch(folder: Path) -> None:
    python = await packages_for("python 3.11.*")
    await install(python, folder / "python", platform=WINDOWS, show_progress=False)
    for record in await packages_for(*RUNTIMES):
        (folder / "channel" / record.subdir).mkdir(parents=True, exist_ok=True)
        urlretrieve(record.url, folder / "channel" / record.subdir / record.file_name)
    await index_fs(folder / "channel")


asyncio.run(fetch(Path(sys.argv[1])))
