"""F#, from the compiler in the .NET SDK. It needs no project file and no NuGet."""

import json
import os
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import MB, Command
from wintergames.languages import sources
from wintergames.languages.dotnet import DOTNET, PRECOMPILED, OnDotNet
from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    CondaPackage,
    Runtime,
    version_at_least,
)

COMPILING = PRECOMPILED | {"DOTNET_GCgen0size": hex(128 * MB)}
ASSEMBLY, BUNDLE, CORE = "program.dll", "bundle.dll", "FSharp.Core.dll"
LAUNCHER = "launcher.dll"
LIBRARIES = ("Runtime", "Runtime.Loader", "Console", "Threading.Thread", "Text.Encoding.Extensions")
"""The `System.*` libraries that Launcher.cs references."""
WORTH_BUNDLING = 4
LOADS_FILES = re.compile(rb"#(load|r)\b")
# This matches code that would not compile as part of a library, or would behave differently there.
STANDS_ALONE = re.compile(
    rb"^\s*(#(?!if|else|endif)|namespace|module [^=\n]*$)|\b(started|extern|async|task)\b|"
    rb"EntryPoint|__SOURCE|Thread|Parallel|Async|Mailbox|App(Domain|Context)|Assembly|Register|"
    rb"CacheSize|Listeners|(Array|Memory)Pool|TypeDescriptor|GCSettings|Intern\b",
    re.MULTILINE,
)


def _compiler_folder(runtime: Runtime) -> Path:
    return runtime.folders["sdk"] / "FSharp"


def _configure(runtime: Runtime, assembly: Path) -> None:
    options = {"runtimeOptions": _framework(runtime.folders["sdk"])}
    assembly.with_suffix(".runtimeconfig.json").write_text(json.dumps(options))


def _framework(sdk: Path) -> dict[str, Any]:
    """Return the version of .NET that the SDK's compiler, and so its programs, run on."""
    options = json.loads((sdk / "FSharp/fsc.runtimeconfig.json").read_bytes())["runtimeOptions"]
    return {key: options[key] for key in ("tfm", "framework")}


def _copy(source: Path, copy: Path, ending: bytes = b"") -> Path:
    """Copy `source` to `copy`, with `ending` appended, and return the copy's path.

    F# names a module after its file, so the copy renames the module. A `#line` directive keeps the
    original's name in messages.
    """
    origin = b'#line 1 @"%s"\n' % bytes(source).replace(b'"', b"'")
    code = re.sub(rb"\A#!", b"//", source.read_bytes().removeprefix(BOM_UTF8))
    copy.write_bytes(origin + code + ending)
    return copy


class FSharp(OnDotNet, CompiledLanguage):
    id = "fsharp"
    title = "F#"
    suffix = ".fsx"
    comment = "//"
    executable = "dotnet"
    requirement = "the .NET SDK, 10 or newer"
    package = CondaPackage("dotnet-sdk 10.*", folder="lib/dotnet")
    version_flags = ("--list-sdks",)
    env = DOTNET
    host_source = HELPERS / "host.fsx"
    support_source = HELPERS / "Launcher.cs"
    runs_with_support = True
    build_helper = HELPERS / "launcher.fsx"
    server_source = HELPERS / "compiler.fsx"
    server_env = PRECOMPILED | {"DOTNET_GCgen0size": hex(32 * MB)}
    flags = (
        *("--nologo", "--targetprofile:netcore", "--nowin32manifest"),
        *("--nocopyfsharpcore", "--nointerfacedata", "--nooptimizationdata"),
    )

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        for version, folder in reversed(re.findall(r"^(\S+) \[(.*)\]$", printed, re.MULTILINE)):
            root, sdk = Path(folder).parent, Path(folder, version)
            if version_at_least(version, 10) and (sdk / "FSharp/fsc.dll").exists():
                packs = root.glob(f"packs/Microsoft.NETCore.App.Ref/*/ref/{_framework(sdk)['tfm']}")
                folders = {"root": root, "sdk": sdk, "references": max(packs, default=sdk)}
                env = self.env | {"DOTNET_ROOT": str(root)}
                real = Path(SYSTEM.find_program(str(root / "dotnet")) or executable)
                return Runtime(real, version, env, folders=folders)
        return None

    def self_test(self, runtime: Runtime) -> Command:
        """Return a command that starts the compiler, to prove that .NET works.

        `--list-sdks` starts no .NET, and so succeeds even if a library such as libicu is missing.
        """
        return self._fsc(runtime, [], "--version").command

    def build_inputs(self, source: Path) -> list[bytes]:
        code = source.read_bytes()
        place = [bytes(source.parent)] if b"__SOURCE_DIRECTORY__" in code else []
        loaded = sources.included(source) if LOADS_FILES.search(code) else []
        return [*super().build_inputs(source), *place, *loaded]

    def _fsc(self, runtime: Runtime, scripts: list[Path], *arguments: str | Path) -> Build:
        compiler = replace(runtime, env={**runtime.env, **COMPILING})
        request = [*self.flags, *arguments]
        command = compiler.command(_compiler_folder(runtime) / "fsc.dll", *request)
        return Build(command, scripts, request)

    def _alone(self, runtime: Runtime, source: Path, folder: Path) -> Build:
        usable_name = re.fullmatch(r"[\w -]+\.fsx", source.name)
        script = source if usable_name else _copy(source, folder / "Program.fsx")
        flags = ("--target:exe", *([] if usable_name else [f"--lib:{source.parent}"]))
        return self._fsc(runtime, [source], *flags, "-o", folder / ASSEMBLY, script)

    def _bundled(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        """Return the builds of one library of all the scripts, and of the launcher for it.

        Nearly all of a compiler run is its start-up, so one run for all is much quicker.
        """
        scripts = []
        for number, (source, folder) in enumerate(folders.items()):
            (folder / "member").write_text(member := f"Script{number}")
            scripts.append(_copy(source, folder / f"{member}.fsx", b"\nlet started = obj ()\n"))
        build_dir = folder.parent
        output = ("--target:library", "-o", build_dir / BUNDLE)
        library = self._fsc(runtime, list(folders), *output, *scripts)
        launcher = self._alone(runtime, self.build_helper, build_dir)
        return [library, launcher._replace(sources=list(folders))]

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        plain = {
            s: folder for s, folder in folders.items() if not STANDS_ALONE.search(s.read_bytes())
        }
        if len(plain) < WORTH_BUNDLING:
            return [self._alone(runtime, *job) for job in folders.items()]
        others = (
            self._alone(runtime, s, folder) for s, folder in folders.items() if s not in plain
        )
        return [*self._bundled(runtime, plain), *others]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        if (folder / "member").exists():
            for shared in (BUNDLE, ASSEMBLY):
                shutil.copy(folder.parent / shared, folder)
        place = os.symlink if SYSTEM.has_links else shutil.copyfile  # A copy takes 3 MB.
        place(_compiler_folder(runtime) / CORE, folder / CORE)
        (folder / "compiler-folder").write_bytes(bytes(_compiler_folder(runtime)))
        _configure(runtime, folder / ASSEMBLY)
        return True

    def command(self, runtime: Runtime, target: Path) -> Command:
        return self.launched(runtime, runtime.command(target / ASSEMBLY))

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        _configure(runtime, folder / LAUNCHER)
        references = (f"-r:{runtime.folders['references']}/System.{name}.dll" for name in LIBRARIES)
        compiler = runtime.folders["sdk"] / "Roslyn/bincore/csc.dll"
        output = f"-out:{folder / LAUNCHER}"
        return runtime.command(compiler, "-nologo", *references, output, str(self.support_source))

    def launched(self, runtime: Runtime, command: Command) -> Command:
        if "support" not in runtime.folders or not "".join(command.argv[1:2]).endswith(".dll"):
            return command
        if SYSTEM.sets_stack:
            hook = runtime.folders["support"] / LAUNCHER
            return command.setting("DOTNET_STARTUP_HOOKS", str(hook))
        dotnet, assembly, *arguments = command.argv
        argv = [dotnet, str(runtime.folders["support"] / LAUNCHER), *arguments]
        return replace(command, argv=argv, env={**command.env, "WINTERGAMES_ASSEMBLY": assembly})


LANGUAGE = FSharp()
