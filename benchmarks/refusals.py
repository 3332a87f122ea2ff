"""What it costs `run` to refuse a huge input."""

from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.measuring import INVOKE, Row, cost
from wintergames import places
from wintergames.errors import ExitCode
from wintergames.execution.spec import MB

MOST_SECONDS, MOST_MB = 2, 300
INPUTS: dict[str, tuple[str, Callable[[], str]]] = {
    "skating": ("4 MB of `yes 1`", lambda: "1\n" * (2 * MB)),
    "simon-says": ("16 MB of `yes 1`", lambda: "1\n" * (8 * MB)),
    "vertical-text": ("a long line and 30,000 short", lambda: "x" * 30_000 + "\nx" * 30_000),
}


def costs(scratch: Path) -> Iterator[Row]:
    for event, (described, make) in INPUTS.items():
        (scratch / "input").write_text(make())
        used = cost(
            [*INVOKE, "--search-root", str(places.CONTENT), "run", event], scratch / "input"
        )
        quick = used.seconds <= MOST_SECONDS and used.megabytes <= MOST_MB
        yield Row(
            f"refusing {event} on {described}",
            f"{used.seconds:.1f} s, {used.megabytes:.0f} MB",
            "",
            f"exit code {used.status}",
            f"2, within {MOST_SECONDS} s and {MOST_MB} MB",
            quick and used.status == ExitCode.BAD_INPUT,
        )
