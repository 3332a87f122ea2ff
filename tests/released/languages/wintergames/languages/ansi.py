"""A compiled language, added as version 1.0 documents it. Keep this file as it is."""

from pathlib import Path

from wintergames.languages.language import Build, CompiledLanguage, Runtime
from wintergames.running.outcome import Command


class AnsiC(CompiledLanguage):
    id = "ansi"
    title = "ANSI C"
    suffix = ".c"
    comment = "//"
    executable = "cc"
    requirement = "a C compiler"
    version_flags = ("-dumpversion",)
    flags = ("-DANSWER=7",)
    build_helper = Path(__file__)

    def recognise(self, executable, printed):
        return Runtime(executable, printed, {"LC_ALL": "C"})

    def build_commands(self, runtime, folders):
        return [
            Build(runtime.command(*self.flags, "-o", folder / "a.out", source), [source])
            for source, folder in folders.items()
        ]

    def finish_build(self, runtime, folder):
        return (folder / "a.out").exists()

    def command(self, runtime, target):
        return Command([str(target / "a.out")], runtime.env)


LANGUAGE = AnsiC()
