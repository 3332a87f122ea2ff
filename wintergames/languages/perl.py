"""Perl."""

import re
from pathlib import Path

from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages.language import (
    HELPERS,
    CondaPackage,
    Language,
    Runtime,
    behind_wrapper,
    version_at_least,
)

# Some systems split the core modules into packages, and install only a few.
CORE_MODULES = """
    open=:std,:encoding(UTF-8) Encode File::Basename File::Copy File::Find File::Path File::Spec
    FindBin JSON::PP List::Util Math::BigInt POSIX Text::ParseWords Time::Local Time::Piece
"""


class Perl(Language):
    id = "perl"
    title = "Perl"
    suffix = ".pl"
    other_suffixes = (".pm",)
    executable = "perl"
    requirement = "Perl 5.36 or newer, with its core modules"
    package = CondaPackage("perl >=5.36", not_on=["Windows"])
    how_to_install = "On Windows run `winget install StrawberryPerl.StrawberryPerl`."
    version_flags = (
        *(f"-M{module}" for module in CORE_MODULES.split()),
        *("-e", r'printf "%vd\n%s", $^V, $^X'),
    )
    # With an output layer but no `use utf8`, Perl takes each byte for a Latin-1 character.
    declared_encoding = re.compile(rb"(?s)\A(?!\xef\xbb\xbf|.*use utf8).*:(utf8|encoding)")
    line_end = "\n"
    host_source = HELPERS / "WarmHost.pm" if SYSTEM.forks else None
    driver = HELPERS / "drivers" / "driver.pl"
    blurs_booleans = True

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        version = printed.partition("\n")[0]
        real = behind_wrapper(executable, printed)
        return Runtime(real, version) if version_at_least(version, 5, 36) else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command(target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("-c", source)


LANGUAGE = Perl()
