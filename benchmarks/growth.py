"""How each language's time and memory grow when a job gets ten times as large."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from string import ascii_lowercase

from benchmarks.measuring import FIVE_LANGUAGES, Row, cost, model_commands
from wintergames.catalog.case import Case, File
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.trees import write_tree
from wintergames.errors import KitError
from wintergames.execution.backend import environment
from wintergames.execution.spec import Command

ALLOWED = 12
"""Ten times, and a little more for the jobs that sort."""


def _word(random: Random, length: int) -> str:
    return "".join(random.choices(ascii_lowercase, k=length))


def ballots(count: int, random: Random) -> Case:
    names = [_word(random, 8).title() for _ in range(12)]
    return Case("".join(",".join(random.sample(names, 4)) + "\n" for _ in range(count)))


def _word_list(count: int, random: Random) -> dict[str, File]:
    words = "".join(_word(random, random.randint(3, 11)) + "\n" for _ in range(count))
    return {"wordlist.txt": File(words.encode())}


def songs(count: int, random: Random) -> Case:
    def song(number: int) -> str:
        return (
            f"Artist {number // 4},Song {number},{random.randint(1, 6)}:{random.randrange(60):02}\n"
        )

    return Case("".join(map(song, range(count))))


JOBS: dict[str, tuple[int, Callable[[int, Random], Case]]] = {
    "instant-runoff": (120_000, ballots),
    "phone-number": (320_000, lambda n, random: Case("7274781\n", _word_list(n, random))),
    "strong-password": (320_000, lambda n, random: Case("t00lb0x1!\n", _word_list(n, random))),
    "beautiful-music": (500, songs),
    "prime-time": (1_000_000, lambda n, _: Case(f"{n}\n")),
}


def _cost(command: Command, case: Case, folder: Path) -> tuple[float, float]:
    """Processor seconds and peak megabytes, the runtime's start included."""
    write_tree(folder, {**case.files, "input": File(case.text.encode())})
    used = cost(command.argv, folder / "input", environment(command))
    if used.status:
        raise KitError(f"{command.argv[-1]} failed on a large input.")
    return used.seconds, used.megabytes


def against_a_tenth(scratch: Path) -> Iterator[Row]:
    for name, (size, make) in JOBS.items():
        small, large = (make(count, Random(2008)) for count in (size // 10, size))
        commands = [each for _, each in model_commands([Catalog().find(name)], FIVE_LANGUAGES)]
        costs = [[_cost(command, case, scratch) for case in (small, large)] for command in commands]
        time_ratio, memory_ratio = (max(big[i] / tenth[i] for tenth, big in costs) for i in (0, 1))
        seconds, megabytes = (max(big[i] for _, big in costs) for i in (0, 1))
        yield Row(
            f"{name} at {size:,}, the worst language",
            f"{seconds:.1f} s, {megabytes:.0f} MB",
            "a tenth of it",
            f"{time_ratio:.1f}× the time, {memory_ratio:.1f}× the memory",
            f"≤ {ALLOWED}×",
            max(time_ratio, memory_ratio) <= ALLOWED,
        )
