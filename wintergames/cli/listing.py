"""Collect the commands, and list them by who uses them."""

from inspect import unwrap
from typing import Any

from invoke.collection import Collection
from invoke.program import Program
from invoke.tasks import Task
from invoke.util import helpline

from wintergames.cli import author, grade, learn, machine

HEADINGS = {
    learn.__name__: "To practise",
    author.__name__: "To write and check events",
    grade.__name__: "To hold Games",
    machine.__name__: "For this machine",
}
FOR_DEVELOPERS = "To work on the kit"


def all_commands() -> Collection:
    modules = (learn, author, grade, machine)
    return Collection(*(t for each in modules for t in vars(each).values() if isinstance(t, Task)))


class GroupingProgram(Program):
    """Invoke's own program, except that `--list` has a heading for each kind of user."""

    def list_flat(self) -> None:
        def line_number(task: Task[Any]) -> int:
            return int(unwrap(task.body).__code__.co_firstlineno)

        groups: dict[str, list[tuple[str, str | None]]] = {name: [] for name in HEADINGS.values()}
        for task in sorted(self.collection.tasks.values(), key=line_number):
            heading = HEADINGS.get(task.__module__, FOR_DEVELOPERS)
            groups.setdefault(heading, []).append((task.name, helpline(task)))
        for heading, commands in groups.items():
            print(f"{heading}:")
            print("".join(f"  {name:10}{summary}\n" for name, summary in commands))
