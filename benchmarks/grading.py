"""How long a teacher waits for a class's results, and how that grows with the class."""

import csv
import secrets
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.judge_speed import oj_seconds
from benchmarks.measuring import FIVE_LANGUAGES, Row, kit, memory_samples, toolchain, within
from benchmarks.memory import CEILING_MB
from benchmarks.speed import JOBS
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.errors import KitError
from wintergames.languages.language import Language
from wintergames.languages.lookup import Languages
from wintergames.languages.program import wrong_programs

EVENTS = ("pairing-off", "bowling", "card-shuffle", "skating")
PEOPLE, TIMES_AS_MANY = 25, 10
ALLOWED_GROWTH = 11


class Entry(NamedTuple):
    event: Event
    language: Language
    path: Path
    is_right: bool


def _hand_in(
    folder: Path, people: int, names: Sequence[str] = EVENTS, *, third_wrong: bool = False
) -> list[Entry]:
    """A language a person. A comment makes each file new, so that no build is in the cache."""
    languages, events = Languages(), list(map(Catalog().find, names))
    entries: list[Entry] = []
    for person in range(people):
        for event in events:
            language = languages.find(FIVE_LANGUAGES[person % len(FIVE_LANGUAGES)])
            source, is_right = language.solution(event.id), True
            if third_wrong and len(entries) % 3 == 0:
                known = [p for p in wrong_programs(event, languages) if p.language_id == "python"]
                wrong = known[person % len(known)]
                language, source, is_right = languages.find("python"), wrong.source, False
            path = folder / f"Example {person}" / language.file_name(event.id)
            path.parent.mkdir(parents=True, exist_ok=True)
            comment = f"{language.comment} {secrets.token_hex()}\n"
            path.write_bytes(source.read_bytes() + comment.encode())
            entries.append(Entry(event, language, path, is_right))
    return entries


def _grade(folder: Path, entries: list[Entry], seed: str = "") -> tuple[float, float]:
    """Seconds and peak megabytes. A new seed has the inputs generated within that time."""
    out, seed = folder.with_suffix(".results"), seed or str(secrets.randbits(32))
    started = time.monotonic()
    samples = memory_samples("grade", str(folder), "--out", str(out), "--seed", seed, *JOBS)
    seconds = time.monotonic() - started
    with (out / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        points = sum(int(row["total"]) for row in csv.DictReader(file))
    if points != (earned := sum(entry.event.points for entry in entries if entry.is_right)):
        raise KitError(f"The gradebook has {points} points in all, and not {earned}.")
    return seconds, max(samples)


def _oj_loop(entries: list[Entry], timed: dict[bytes, float]) -> float:
    """oj keeps nothing from one entry to the next, so each different program is timed once."""
    seconds = 0.0
    with toolchain() as tools:
        for event, language, path, is_right in entries:
            program = path.read_bytes().rstrip().rpartition(b"\n")[0]  # Without its comment.
            if program not in timed:
                timed[program] = oj_seconds(tools, event, language, path, may_fail=not is_right)
            seconds += timed[program]
    return seconds


def grade_against_oj(scratch: Path) -> Iterator[Row]:
    timed: dict[bytes, float] = {}
    for label, third_wrong in (("all right", False), ("a third wrong", True)):
        entries = _hand_in(scratch / label, PEOPLE, third_wrong=third_wrong)
        theirs, (ours, _) = _oj_loop(entries, timed), _grade(scratch / label, entries)
        work = f"grade, {PEOPLE} people × {len(EVENTS)} events, {label}"
        row = within(work, ours, "oj test in a loop, with the compilers", theirs, 0.7)
        yield row._replace(target="none", met=True) if third_wrong else row


def regrade(scratch: Path) -> Iterator[Row]:
    """One entry changes, in each language by turns."""
    folder, seed = scratch / "class", str(secrets.randbits(32))
    entries = _hand_in(folder, PEOPLE)
    first, _ = _grade(folder, entries, seed)
    for entry in entries[:: len(EVENTS)][: len(FIVE_LANGUAGES)]:
        with entry.path.open("a") as file:
            file.write(f"{entry.language.comment} changed\n")
        work = f"grade again, with one {entry.language.title} entry changed"
        yield within(work, _grade(folder, entries, seed)[0], "the first run", first, 0.1)


def _seconds_for_a_roster(folder: Path, rows: int) -> float:
    """Grade one entry, with Canvas's gradebook and a mark by hand for each of so many people."""
    (folder / "entries").mkdir(parents=True)
    (folder / "entries/examplen0_1000_9001_a.pl").write_text("print 3")
    roster = ["Student,ID,SIS Login ID,Section,Pairing Off (1)", "Points Possible,,,,20"]
    roster += [f'"Example, N{number}",{1000 + number},login{number},A,' for number in range(rows)]
    marks = ["name,event,points", *(f"N{number} Example,b1,1" for number in range(rows))]
    flags = ["--event", "pairing-off", "--out", str(folder / "results")]
    for name, lines in {"roster": roster, "marks": marks}.items():
        (folder / f"{name}.csv").write_text("\n".join(lines))
        flags += [f"--{name}", str(folder / f"{name}.csv")]
    return kit("grade", str(folder / "entries"), *flags)


def roster_size(scratch: Path) -> Iterator[Row]:
    _seconds_for_a_roster(scratch / "to fill the cache", 1)
    few, many = (_seconds_for_a_roster(scratch / str(rows), rows) for rows in (300, 3000))
    yield within("grade, a roster and marks of 3,000 rows", many, "300 rows", few, ALLOWED_GROWTH)


def class_size(scratch: Path) -> Iterator[Row]:
    many = PEOPLE * TIMES_AS_MANY
    few_seconds, few_mb = _grade(scratch / "few", _hand_in(scratch / "few", PEOPLE, EVENTS[:1]))
    seconds, peak = _grade(scratch / "many", _hand_in(scratch / "many", many, EVENTS[:1]))
    work, few = f"grade, {many} people × 1 event", f"{PEOPLE} people"
    yield within(work, seconds, few, few_seconds, ALLOWED_GROWTH)
    against, ratio = f"{few}: {few_mb:.0f} MB", f"{peak / few_mb:.2f}×"
    yield Row(f"memory of {work}", f"{peak:.0f} MB", against, ratio, "< 1.5 GB", peak < CEILING_MB)
