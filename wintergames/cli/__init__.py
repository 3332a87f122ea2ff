"""The command line. Each command is one function in `learn`, `author`, `grade` or `machine`.

Those functions import what they need when they run, which keeps `--list` and every start quick.
"""

from wintergames.cli import startup


def main() -> None:
    """Run the installed `wintergames` command."""
    startup.prepare()
    from importlib.metadata import version

    from wintergames.cli.listing import GroupingProgram, all_commands

    class Installed(GroupingProgram):
        def print_version(self) -> None:
            print(f"wintergames {version('wintergames')}")

    Installed(name="wintergames", namespace=all_commands()).run()
