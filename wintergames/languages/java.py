"""Java, from a JDK."""

import re
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    Package,
    Runtime,
    version_at_least,
)
from wintergames.running.outcome import Command

JVM = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-Xms16m",
    "-Xmx2g",  # Above the kit's memory limit, so that a hog gets that verdict and not a crash.
    "-Xlog:disable",  # The JVM's own warnings would go to stdout, into the answer.
    "-Dfile.encoding=UTF-8",
)


class Java(CompiledLanguage):
    id = "java"
    title = "Java"
    suffix = ".java"
    comment = "//"
    allows_byte_order_mark = False
    executable = "java"
    requirement = "a JDK, 17 or newer"
    package = Package("openjdk 21.*")
    version_flags = (*JVM, "--list-modules")
    host_source = HELPERS / "Host.java"
    build_helper = HELPERS / "Builder.java"
    flags = ("-proc:none", "-g", "-XDstringConcat=inline")  # The last makes a cold start quicker.

    def file_name(self, event_id: str) -> str:
        return event_id.title().replace("-", "") + self.suffix

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        compiler = re.search(r"jdk\.compiler@(\S+)", printed)
        if compiler and version_at_least(compiler[1], 17):
            return Runtime(executable, compiler[1])
        return None

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        jobs = chain.from_iterable(folders.items())
        return [
            Build(runtime.command(*JVM, self.build_helper, " ".join(self.flags), *jobs), [*folders])
        ]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        return (folder / "main-class").exists()

    def command(self, runtime: Runtime, target: Path) -> Command:
        main_class = (target / "main-class").read_text(encoding="utf-8")
        return runtime.command(*JVM, "-Djava.io.tmpdir=../tmp", "-cp", target, main_class)


LANGUAGE = Java()
