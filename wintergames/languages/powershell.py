"""How the kit finds PowerShell 7 and runs scripts with it."""

import json
from dataclasses import replace
from pathlib import Path

from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages.dotnet import DOTNET, PRECOMPILED, OnDotNet
from wintergames.languages.language import HELPERS, CondaPackage, Runtime, version_at_least

QUIET = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
# This turns off .NET's start-up profile, a shared file that two runs at once can corrupt.
NO_STARTUP_PROFILE = {"DOTNET_MultiCoreJitMinNumCpus": "FFFF"}
COULD_NOT_START = (70, "PowerShell could not start the script.")
"""The exit code and the last error line of `run.ps1` when the runner fails, not the script."""
ABOUT_VERSION_5 = (
    "Windows PowerShell 5.1, which comes with Windows, will not do: PowerShell here means "
    "version 7 (`pwsh`). The two can be installed side by side."
)
# This lets unsigned and downloaded scripts run, only in the processes that the kit starts.
POLICY = {"PSExecutionPolicyPreference": "Bypass"}
FLAGS = ("-NoLogo", "-NoProfile")
DLL = "support.dll"
NETWORK = HELPERS / "network"
# An error begins above a quoted line of code, or with its file, or with the name of its command.
ERROR_START = r"(?m)^(?=\S.*\n *Line \|$|\S.*\.psm?1(?::\d+)?: |[A-Z]\w+-[A-Z]\w+: )"
# This script prints the version, the real executable, its folder and its .NET settings. `pwsh` may
# be a wrapper, as from `dotnet tool`, which would not pass on a warm host's request pipe.
DESCRIBE = """
$settings = @{}
Get-Item env:DOTNET_ROOT*, env:DOTNET_SYSTEM_*, env:LD_LIBRARY_PAT[H] |
    ForEach-Object { $settings[$_.Name] = $_.Value }
$version, $process = "$($PSVersionTable.PSVersion)", [Environment]::ProcessPath
ConvertTo-Json -Compress -EscapeHandling EscapeNonAscii $version, $process, $PSHOME, $settings
"""


class PowerShell(OnDotNet):
    id = "powershell"
    title = "PowerShell"
    suffix = ".ps1"
    other_suffixes = (".psm1",)
    executable = "pwsh"
    requirement = "PowerShell 7.4 or newer"
    package = CondaPackage("powershell >=7.4,<8", folder="powershell", not_on=["Darwin x86_64"])
    how_to_install = (
        "On an Intel Mac run `brew install powershell`, or install the osx-x64 package from "
        "https://github.com/PowerShell/PowerShell/releases."
    )
    version_flags = (*FLAGS, "-Command", DESCRIBE)
    env = DOTNET | PRECOMPILED | QUIET | NO_STARTUP_PROFILE | POLICY
    support_source = HELPERS / "powershell"
    more_support = sorted(NETWORK.glob("*.cs"))
    host_source = HELPERS / "host.ps1"
    driver = HELPERS / "drivers" / "driver.ps1"
    reviewer: Path = HELPERS / "review.ps1"
    error_start = ERROR_START
    has_pipeline = True
    slow = True
    outside_heap_mb = 128

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        """Return the runtime that `DESCRIBE` printed, or None unless it is 7.4 or newer."""
        try:
            version, process, home, settings = json.loads(printed.rpartition("\n")[2])
        except (ValueError, TypeError):
            return None
        if not version_at_least(version, 7, 4):
            return None
        arguments = [f"{home}/pwsh.dll"] if Path(process).stem == "dotnet" else []
        return Runtime(
            Path(process), version, self.env | settings, arguments, folders={"home": Path(home)}
        )

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        return self._helper(runtime, "compile.ps1", folder / DLL, self.support_source, NETWORK)

    def command(self, runtime: Runtime, target: Path) -> Command:
        """Return the command for a script, or for the warm host, which also runs the reviewer."""
        if target == self.host_source:
            host = self._helper(runtime, target.name).reading(self.reviewer)
            return host.setting("WINTERGAMES_REVIEWER", str(self.reviewer))
        return self._helper(runtime, "run.ps1", target)

    def network_console(self, runtime: Runtime) -> Command:
        """Return the command that opens a prompt with the simulated network's commands."""
        command = self._helper(runtime, "network/console.ps1")
        return replace(command, argv=[*command.argv[:-2], "-NoExit", *command.argv[-2:]])

    def look_alike(self) -> str:
        return ABOUT_VERSION_5 if SYSTEM.find_program("powershell") else ""

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return self._helper(runtime, "parse.ps1", source)

    def cannot_run(self, status: int, stderr: str) -> str:
        last_line = stderr.strip().rpartition("\n")[2]
        return last_line if (status, last_line) == COULD_NOT_START else ""

    def _helper(self, runtime: Runtime, name: str, *arguments: Path) -> Command:
        """Return the command that runs the helper script `name` with `arguments`."""
        command = runtime.command(*FLAGS, "-File", HELPERS / name, *arguments)
        if support := runtime.folders.get("support"):
            command = command.setting("WINTERGAMES_SUPPORT", str(support / DLL))
        command = command.setting("WINTERGAMES_MODULES", str(NETWORK / "modules"))
        return command.reading(HELPERS / name, NETWORK)


LANGUAGE = PowerShell()
