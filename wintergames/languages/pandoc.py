"""Find pandoc, which converts statements. It is large, and so is installed only when needed."""

from pathlib import Path

from wintergames import places
from wintergames.errors import UnavailableError
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command, Settings
from wintergames.languages.runtimes import COMPLETE, download, installation

SPEC = "pandoc >=3.1,<4"


def find_pandoc(settings: Settings) -> Command:
    """Return the command for pandoc, installing it if needed.

    The kit's own copy is preferred, since many systems still ship version 2.
    """
    prefix = places.cache() / "runtimes" / "pandoc"
    cause = "" if (prefix / COMPLETE).exists() else download("pandoc", SPEC, prefix, settings)
    folders = ("bin", *SYSTEM.conda_folders) if (prefix / COMPLETE).exists() else ()
    for name in (*(str(prefix / folder / "pandoc") for folder in folders), "pandoc"):
        if found := SYSTEM.find_program(name):
            executable = Path(found).absolute()
            return Command([str(executable)], reads=installation(executable))
    raise UnavailableError(
        f"A statement is converted by pandoc, which was not found, and {cause or 'is broken'}. "
        "Put pandoc 3 on PATH."
    )
