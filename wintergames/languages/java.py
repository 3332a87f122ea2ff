"""Java, from a JDK."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from wintergames.execution.spec import Command
from wintergames.languages.language import (
    HELPERS,
    Build,
    CompiledLanguage,
    Package,
    Runtime,
    behind_wrapper,
    version_at_least,
)

JVM = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-Xms16m",
    "-Xmx2g",  # Above the kit's memory limit, so that a hog gets that verdict and not a crash.
    "-Xlog:disable",  # The JVM's own warnings would go to stdout, into the answer.
    *(f"-D{what}.encoding=UTF-8" for what in ("file", "stdin", "stdout", "stderr")),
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
    version_flags = (*JVM, str(HELPERS / "Probe.java"))
    host_source = HELPERS / "Host.java"
    build_helper = support_source = server_source = HELPERS / "Builder.java"
    flags = ("-proc:none", "-g", "-XDstringConcat=inline")  # The last makes a cold start quicker.

    def file_name(self, event_id: str) -> str:
        return event_id.title().replace("-", "") + self.suffix

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        version = printed.partition("\n")[0]
        real = behind_wrapper(executable, printed)
        return Runtime(real, version) if version_at_least(version, 17) else None

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        javac = ("-m", "jdk.compiler/com.sun.tools.javac.Main")
        return runtime.command(*JVM, *javac, *self.flags, "-d", folder, self.build_helper)

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        request: list[str | Path] = [" ".join(self.flags), *chain.from_iterable(folders.items())]
        builder = runtime.command(*JVM, "-cp", runtime.folders["support"], "Builder", *request)
        return [Build(builder, list(folders), request)]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        return (folder / "main-class").exists()

    def command(self, runtime: Runtime, target: Path) -> Command:
        main_class = (target / "main-class").read_text(encoding="utf-8")
        return runtime.command(*JVM, "-Djava.io.tmpdir=../tmp", "-cp", target, main_class)


LANGUAGE = Java()
