"""The settings of the .NET runtime, which F# and PowerShell share."""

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
