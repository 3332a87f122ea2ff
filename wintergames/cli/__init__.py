"""The command line. `commands` declares the tasks; the other modules do their work."""

from wintergames.cli import startup


def main() -> None:
    """The installed `wintergames` command."""
    startup.prepare()

    from importlib.metadata import version

    from invoke.collection import Collection
    from invoke.program import Program

    from wintergames.cli import commands

    class Installed(Program):
        def print_version(self) -> None:
            print(f"wintergames {version('wintergames')}")

    Installed(name="wintergames", namespace=Collection.from_module(commands)).run()
