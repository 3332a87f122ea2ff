"""The command line. `commands` declares the tasks; the other modules do their work."""

from invoke.collection import Collection
from invoke.program import Program

from wintergames.cli import commands


class _Installed(Program):
    def print_version(self) -> None:
        from importlib.metadata import version

        print(f"wintergames {version('wintergames')}")


program = _Installed(name="wintergames", namespace=Collection.from_module(commands))
