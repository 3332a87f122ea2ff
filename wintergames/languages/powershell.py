"""PowerShell 7."""

from pathlib import Path

from wintergames.languages.dotnet import DOTNET, PRECOMPILED
from wintergames.languages.language import HELPERS, Language, Package, Runtime, version_at_least
from wintergames.running.outcome import Command

QUIET = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}


class PowerShell(Language):
    id = "powershell"
    title = "PowerShell"
    suffix = ".ps1"
    executable = "pwsh"
    requirement = "PowerShell 7.4 or newer"
    package = Package("powershell >=7.4,<8", folder="powershell")
    version_flags = ("-Version",)
    env = DOTNET | PRECOMPILED | QUIET
    host_source = HELPERS / "host.ps1"
    slow = True

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        version = printed.removeprefix("PowerShell ")
        return Runtime(executable, version, self.env) if version_at_least(version, 7, 4) else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command("-NoLogo", "-NoProfile", "-File", target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return Command([*self.command(runtime, HELPERS / "parse.ps1").argv, str(source)], self.env)


LANGUAGE = PowerShell()
