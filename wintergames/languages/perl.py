"""Perl. It starts in a few milliseconds, so it needs no warm host."""

from pathlib import Path

from wintergames.languages.language import Language, Package, Runtime, version_at_least
from wintergames.running.outcome import Command


class Perl(Language):
    id = "perl"
    title = "Perl"
    suffix = ".pl"
    executable = "perl"
    requirement = "Perl 5.36 or newer, with its core modules"
    package = Package("perl >=5.36")
    # Minimal systems ship a perl without most of the core modules, such as this one.
    version_flags = ("-MTime::Local", "-e", 'printf "%vd", $^V')

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        return Runtime(executable, printed) if version_at_least(printed, 5, 36) else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command(target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("-c", source)


LANGUAGE = Perl()
