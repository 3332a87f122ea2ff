"""F#, from the compiler in the .NET SDK. It needs no project file and no NuGet."""

import json
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    Package,
    Runtime,
    version_at_least,
)
from wintergames.running.outcome import MB, Command

QUIET_DOTNET = {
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
COMPILING = {
    "DOTNET_TC_CallCounting": "0",  # Optimising the compiler would cost more than it saves.
    "DOTNET_GCgen0size": hex(128 * MB),
}
BUILDERS = 2
"""The compiler service does one job at a time, so two run side by side, with half the jobs each."""
BUILDER_HEAP = {"DOTNET_GCHeapHardLimit": hex(440 * MB)}
ASSEMBLY = "program.dll"


def _compiler_folder(runtime: Runtime) -> Path:
    return Path(runtime.env["DOTNET_ROOT"], "sdk", runtime.version, "FSharp")


def _with_usable_name(source: Path, folder: Path) -> Path:
    """F# names a module after its file. A copy stands in where it cannot, and points back."""
    if re.fullmatch(r"[\w -]+", source.stem):
        return source
    copy, name = folder / "Program.fsx", bytes(source).replace(b'"', b"'")
    copy.write_bytes(b'#line 1 "%s"\n' % name + source.read_bytes().removeprefix(BOM_UTF8))
    return copy


class FSharp(CompiledLanguage):
    id = "fsharp"
    title = "F#"
    suffix = ".fsx"
    comment = "//"
    executable = "dotnet"
    requirement = "the .NET SDK, 10 or newer"
    package = Package("dotnet-sdk 10.*", folder="lib/dotnet")
    version_flags = ("--list-sdks",)
    env = QUIET_DOTNET
    host_source = HELPERS / "host.fsx"
    builder = HELPERS / "builder.fsx"
    flags = (
        *("--nologo", "--targetprofile:netcore", "--target:exe", "--nowin32manifest"),
        *("--nocopyfsharpcore", "--nointerfacedata", "--nooptimizationdata"),
    )

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        for version, folder in reversed(re.findall(r"^(\S+) \[(.*)\]$", printed, re.MULTILINE)):
            if version_at_least(version, 10) and Path(folder, version, "FSharp/fsc.dll").exists():
                root = {"DOTNET_ROOT": str(Path(folder).parent)}
                return Runtime(executable, version, self.env | root)
        return None

    def build_inputs(self, source: Path) -> list[bytes]:
        inputs = super().build_inputs(source)
        if re.search(rb"#load|#r\b|__SOURCE_DIRECTORY__", source.read_bytes()):
            neighbours = [p for p in sorted(source.parent.glob("*.fs*")) if p.is_file()]
            inputs += [bytes(source.parent), *map(Path.read_bytes, neighbours)]
        return inputs

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        tools, sources = _compiler_folder(runtime), list(folders)
        jobs = {
            s: (folder / ASSEMBLY, _with_usable_name(s, folder)) for s, folder in folders.items()
        }
        if len(jobs) <= 2 * BUILDERS:  # Builders take longer to start than they would save.
            compiler = replace(runtime, env={**runtime.env, **COMPILING})
            fsc = (tools / "fsc.dll", *self.flags, "-o")
            return [Build(compiler.command(*fsc, *jobs[source]), [source]) for source in sources]
        builder = replace(runtime, env={**runtime.env, **COMPILING, **BUILDER_HEAP})
        service = f"-r:{tools / 'FSharp.Compiler.Service.dll'}"
        fsi = (tools / "fsi.dll", service, self.builder, " ".join(self.flags))
        return [
            Build(builder.command(*fsi, *(path for s in share for path in jobs[s])), share)
            for share in (sources[n::BUILDERS] for n in range(BUILDERS))
        ]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        if not (folder / ASSEMBLY).exists():
            return False
        tools = _compiler_folder(runtime)
        shutil.copy(tools / "FSharp.Core.dll", folder)
        compilers = json.loads((tools / "fsc.runtimeconfig.json").read_bytes())["runtimeOptions"]
        options = {"runtimeOptions": {key: compilers[key] for key in ("tfm", "framework")}}
        (folder / "program.runtimeconfig.json").write_text(json.dumps(options))
        return True

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command(target / ASSEMBLY)


LANGUAGE = FSharp()
