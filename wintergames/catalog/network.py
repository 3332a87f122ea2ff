"""The `[network]` table of `event.toml`. docs/network.md explains it to authors."""

from typing import Annotated

import msgspec
from msgspec import Meta, field

from wintergames.catalog.schema import Table, Text

VARIABLE = "WINTERGAMES_NETWORK"
"""The environment variable that carries the table to PowerShell, and turns the stand-ins on."""
FAULT = "[simulated network] "
"""How a line of standard error starts when a program has used what is not simulated."""

HostName = Annotated[
    str, Meta(pattern=r"\A[\w-]+(\.[\w-]+)*\Z", description='a name such as "corp.invalid"')
]


class ClassFile(Table, frozen=True):
    """A file in each computer's folder that stands for a class, under another name."""

    file: Annotated[str, Meta(pattern=r"\A[\w -][\w .-]*\Z", description="a file's name")]
    properties: Annotated[dict[str, Text], Meta(description="a table of columns by property")] = (
        field(default_factory=dict)
    )
    """The column or key that holds each property. With none, every column is a property."""


class Network(Table, frozen=True):
    """The `[network]` table, which gives PowerShell programs the stand-in commands."""

    domain: HostName = "corp.invalid"
    localhost: HostName = "admin1"
    """The computer that a program runs on."""
    classes: Annotated[dict[str, ClassFile], Meta(description="[network.classes.NAME] tables")] = (
        field(default_factory=dict)
    )

    def as_json(self) -> str:
        return msgspec.json.encode(self).decode()


def first_fault(stderr: str) -> str:
    """Return the first thing that the stand-ins could not do for a program, or an empty text."""
    lines = (line for line in stderr.splitlines() if line.startswith(FAULT))
    return next(lines, "").removeprefix(FAULT)
