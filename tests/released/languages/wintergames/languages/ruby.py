"""Ruby, added as version 1.0 documents it. Keep this file as it is."""

from pathlib import Path

from wintergames.languages.language import Language, Package, Runtime, version_at_least
from wintergames.running.outcome import Command


class Ruby(Language):
    id = "ruby"
    title = "My Ruby"
    suffix = ".rb"
    executable = "ruby"
    requirement = "Ruby 3 or newer"
    package = Package("ruby >=3")
    version_flags = ("-e", "print RUBY_VERSION")

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        return Runtime(executable, printed) if version_at_least(printed, 3) else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command(target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("-c", source)


LANGUAGE = Ruby()
