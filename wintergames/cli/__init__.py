"""The commands. `tasks` declares them, and imports the module that does each only when it runs."""

from invoke.collection import Collection
from invoke.program import Program

from wintergames.cli import tasks


class _Installed(Program):
    def print_version(self) -> None:
        from importlib.metadata import version

        print(f"wintergames {version('wintergames')}")


program = _Installed(name="wintergames", namespace=Collection.from_module(tasks))
