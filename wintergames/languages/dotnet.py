"""The settings of the .NET runtime, which F# and PowerShell share."""

from dataclasses import replace

from wintergames.execution.spec import MB, Command
from wintergames.languages.language import Language

DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_LTTNG": "0",
    "DOTNET_NOLOGO": "1",
    # These suit short runs: no threads for the collector, no profiling, and a cheaper JIT.
    "DOTNET_EnableWriteXorExecute": "0",
    "DOTNET_gcServer": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_TieredPGO": "0",
}

# For a large program that ships compiled, optimising it again costs more than it saves.
PRECOMPILED = {"DOTNET_TC_CallCounting": "0"}


class OnDotNet(Language):
    """A language whose heap is .NET's, which must be told the memory limit."""

    outside_heap_mb = 48

    def within_memory(self, command: Command, megabytes: int) -> Command:
        heap = max(megabytes - self.outside_heap_mb, 16) * MB
        return replace(command, env={**command.env, "DOTNET_GCHeapHardLimit": hex(heap)})

    def ran_out_of_memory(self, stderr: str) -> bool:
        return "OutOfMemoryException" in stderr or "Out of memory." in stderr
