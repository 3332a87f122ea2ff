"""F#, from the compiler in the .NET SDK. It needs no project file and no NuGet."""

import json
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from wintergames.languages.dotnet import DOTNET, PRECOMPILED
from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    Package,
    Runtime,
    version_at_least,
)
from wintergames.running.outcome import MB, Command

COMPILING = PRECOMPILED | {"DOTNET_GCgen0size": hex(128 * MB)}
ASSEMBLY, BUNDLE = "program.dll", "bundle.dll"
WORTH_BUNDLING = 4
# What would not compile as part of a library, or would behave differently there.
STANDS_ALONE = re.compile(
    rb"^\s*(#(?!if|else|endif)|namespace|module [^=\n]*$)|\b(started|extern|async|task)\b|"
    rb"EntryPoint|__SOURCE|Thread|Parallel|Async|Mailbox|App(Domain|Context)|Assembly|Register",
    re.MULTILINE,
)


def _compiler_folder(runtime: Runtime) -> Path:
    return Path(runtime.env["DOTNET_ROOT"], "sdk", runtime.version, "FSharp")


def _files_named_by(script: Path) -> list[Path]:
    directives = b" ".join(re.findall(rb"(?m)^\s*#(?:load|r)\b.*", script.read_bytes()))
    names = re.findall(r'"([^"\0]+)"', directives.decode(errors="replace"))
    return [(script.parent / name).resolve() for name in names if (script.parent / name).is_file()]


def _copy(source: Path, copy: Path, ending: bytes = b"") -> Path:
    """F# names a module after its file. The copy gives it another name, and messages the old."""
    origin = b'#line 1 "%s"\n' % bytes(source).replace(b'"', b"'")
    code = re.sub(rb"\A#!", b"//", source.read_bytes().removeprefix(BOM_UTF8))
    copy.write_bytes(origin + code + ending)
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
    env = DOTNET
    host_source = HELPERS / "host.fsx"
    build_helper = HELPERS / "launcher.fsx"
    flags = (
        *("--nologo", "--targetprofile:netcore", "--nowin32manifest"),
        *("--nocopyfsharpcore", "--nointerfacedata", "--nooptimizationdata"),
    )

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        for version, folder in reversed(re.findall(r"^(\S+) \[(.*)\]$", printed, re.MULTILINE)):
            if version_at_least(version, 10) and Path(folder, version, "FSharp/fsc.dll").exists():
                root = {"DOTNET_ROOT": str(Path(folder).parent)}
                return Runtime(executable, version, self.env | root)
        return None

    def build_inputs(self, source: Path) -> list[bytes]:
        files = [source.resolve()]
        for file in files:  # The list grows as scripts name further files.
            files += [named for named in _files_named_by(file) if named not in files]
        place = [bytes(source.parent)] if b"__SOURCE_DIRECTORY__" in source.read_bytes() else []
        return [*super().build_inputs(source), *place, *map(Path.read_bytes, files[1:])]

    def _fsc(self, runtime: Runtime, *arguments: str | Path) -> Command:
        compiler = replace(runtime, env={**runtime.env, **COMPILING})
        return compiler.command(_compiler_folder(runtime) / "fsc.dll", *self.flags, *arguments)

    def _alone(self, runtime: Runtime, source: Path, folder: Path) -> Build:
        usable_name = re.fullmatch(r"[\w -]+", source.stem)
        script = source if usable_name else _copy(source, folder / "Program.fsx")
        flags = ("--target:exe", *([] if usable_name else [f"--lib:{source.parent}"]))
        return Build(self._fsc(runtime, *flags, "-o", folder / ASSEMBLY, script), [source])

    def _bundled(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        """Nearly all of a compiler run is its start, so one run gets all the scripts."""
        scripts = []
        for number, (source, folder) in enumerate(folders.items()):
            (folder / "member").write_text(member := f"Script{number}")
            scripts.append(_copy(source, folder / f"{member}.fsx", b"\nlet started = obj ()\n"))
        workshop = folder.parent
        library = self._fsc(runtime, "--target:library", "-o", workshop / BUNDLE, *scripts)
        launcher = self._alone(runtime, self.build_helper, workshop).command
        return [Build(library, list(folders)), Build(launcher, list(folders))]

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
        tools = _compiler_folder(runtime)
        shutil.copy(tools / "FSharp.Core.dll", folder)
        compilers = json.loads((tools / "fsc.runtimeconfig.json").read_bytes())["runtimeOptions"]
        options = {"runtimeOptions": {key: compilers[key] for key in ("tfm", "framework")}}
        (folder / "program.runtimeconfig.json").write_text(json.dumps(options))
        return True

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command(target / ASSEMBLY)


LANGUAGE = FSharp()
