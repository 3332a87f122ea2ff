"""A verdict on a function that uses the simulated network, against one that reads its files."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import Row, faster, kit, within

ROUNDS = 5
READS_FILES = """
function Get-Memory {
    [CmdletBinding()]
    param([Parameter(Mandatory, ValueFromPipeline)] [string[]] $ComputerName)
    process {
        foreach ($computer in $ComputerName) {
            $folder = "computers/$computer"
            if (-not (Test-Path $folder) -or (Test-Path "$folder/state.txt")) {
                Write-Warning "Cannot reach $computer."
                continue
            }
            $system = Import-Csv "$folder/Win32_ComputerSystem.csv"
            $gigabytes = [math]::Floor($system.TotalPhysicalMemory / 1GB)
            [pscustomobject] @{ ComputerName = $computer; MemoryGB = $gigabytes }
        }
    }
}
"""


def _write_twin_without_network(event: Path, twin: Path) -> None:
    """Copy the event with its cases and generated inputs, but without its `[network]` table."""
    shutil.copytree(event, twin)
    manifest = twin / "event.toml"
    manifest.write_text(manifest.read_text().replace('[network]\ndomain = "corp.invalid"\n', ""))
    (twin / "solutions/Get-Memory.ps1").write_text(READS_FILES)


def network_against_files(scratch: Path) -> Iterator[Row]:
    games = scratch / "games"
    kit("new", "network", "--network", "--games", str(games))
    _write_twin_without_network(games / "network", games / "files")

    def judge(event: str, *flags: str) -> float:
        attempt = games / event / "solutions/Get-Memory.ps1"
        return kit("judge", event, str(attempt), "--no-score", "--games", str(games), *flags)

    # The two take turns. The first round makes the generated inputs, and is not counted.
    rounds = [(judge("network"), judge("files")) for _ in range(ROUNDS + 1)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))
    yield within("judge on a network, PowerShell", ours, "an event of files", theirs, 1.5)
    # `kit` raises an error unless the program passes, so both verdicts are the same.
    fresh = judge("network", "--fresh")
    yield faster("the same verdict from a warm host", ours, "judge --fresh", fresh, 1)
