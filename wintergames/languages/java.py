"""Java, from a JDK."""

import os
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages import sources
from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    CondaPackage,
    Runtime,
    behind_wrapper,
    version_at_least,
)

JVM = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-Xms16m",
    "-Xmx2g",
    *("-Xlog:disable", "-XX:-PrintWarnings"),  # The JVM's own warnings would go into the answer.
    *(f"-D{what}.encoding=UTF-8" for what in ("file", "stdin", "stdout", "stderr")),
    *("-Dline.separator=\n", "-Duser.language=en", "-Duser.country="),  # As in the C locale.
)
RUNNING = (
    "-Djava.io.tmpdir=../tmp",
    "-Xss256m",
    # With reserved pages, an overflow of such a stack takes 600 MB more.
    "-XX:StackReservedPages=0",
    # This covers all threads. By default only the main one fails the run.
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:+DisplayVMOutputToStderr",
)
OUTSIDE_HEAP_MB = 56 + SYSTEM.code_mb
SHARING, ARCHIVE = "-Xshare:auto", "javac.jsa"


class Java(CompiledLanguage):
    id = "java"
    title = "Java"
    suffix = ".java"
    comment = "//"
    allows_byte_order_mark = False
    line_end = "\n"
    executable = "java"
    requirement = "a JDK, 17 or newer"
    package = CondaPackage("openjdk 21.*")
    version_flags = (*JVM, str(HELPERS / "Probe.java"))
    host_source = HELPERS / "Host.java"
    build_helper = support_source = server_source = HELPERS / "Builder.java"
    flags = ("-proc:none", "-g", "-XDstringConcat=inline")  # The last makes a cold start quicker.

    def file_name(self, event_id: str) -> str:
        return event_id.title().replace("-", "") + self.suffix

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        version = printed.partition("\n")[0]
        real = behind_wrapper(executable, printed)
        arguments = [SHARING] if ", sharing" in printed else []
        return Runtime(real, version, {}, arguments) if version_at_least(version, 17) else None

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        # An archive of javac's classes starts it sooner. Only a JVM with class sharing on can make
        # one.
        can_archive = SHARING in runtime.arguments
        dump = [f"-XX:ArchiveClassesAtExit={folder / ARCHIVE}"] if can_archive else []
        javac = (*dump, "-m", "jdk.compiler/com.sun.tools.javac.Main")
        return runtime.command(*JVM, *javac, *self.flags, "-d", folder, self.build_helper)

    def build_inputs(self, source: Path) -> list[bytes]:
        return [*super().build_inputs(source), *sources.included(source)]

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        request: list[str | Path] = [" ".join(self.flags), *chain.from_iterable(folders.items())]
        # Pass the request in a file: on Windows a command line is short, and holds only the letters
        # of the system's code page.
        file = next(iter(folders.values())).with_suffix(".request")
        file.write_bytes(b"\0".join(map(os.fsencode, request)))
        support = runtime.folders["support"]
        builder = (f"-XX:SharedArchiveFile={support / ARCHIVE}", "-cp", support, "Builder")
        return [Build(runtime.command(*JVM, *builder, file), list(folders), request)]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        return (folder / "main-class").exists()

    def command(self, runtime: Runtime, target: Path) -> Command:
        main_class = (target / "main-class").read_text(encoding="utf-8")
        return runtime.command(*JVM, *RUNNING, "-cp", target, main_class)

    def within_memory(self, command: Command, megabytes: int) -> Command:
        heap = max(megabytes - OUTSIDE_HEAP_MB, 16)
        # The young generation is small, since an array must fit in the rest.
        young = heap // 32 + 1
        sizes = (
            f"-Xms{heap if SYSTEM.overcommits else 2 * young}m",
            f"-Xmx{heap}m",
            f"-Xmn{young}m",
        )
        argv, place = command.argv, command.argv.index("-cp")
        return replace(command, argv=[*argv[:place], *sizes, *argv[place:]])

    def ran_out_of_memory(self, stderr: str) -> bool:
        return "java.lang.OutOfMemoryError" in stderr


LANGUAGE = Java()
