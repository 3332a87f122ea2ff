"""A handout's `index.html`. It is made from the handout itself, and so can give nothing away."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup
from markupsafe import Markup

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event, load_event
from wintergames.catalog.schema import read_toml
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import InputError
from wintergames.files import read_text, save
from wintergames.judging.calls.cases import how_to_read, usages
from wintergames.keys_and_signals import join_command
from wintergames.organising.pictures import is_local, picture_at
from wintergames.reports.markdown import as_html
from wintergames.reports.pages import render
from wintergames.reports.study import facts
from wintergames.terminal import harmless

INDEX = "index.html"
MOST_LINES, MOST_CHARACTERS = 40, 4000


def _statement(event: Event) -> Markup:
    def address_of(picture: str) -> str | None:
        name = picture_at(event, picture)
        return name and quote(f"{event.id}/{name}")

    page = BeautifulSoup(as_html(event.statement, top=3, pictures=address_of), "html.parser")
    for link in (link for link in page.find_all("a") if is_local(str(link["href"]))):
        if address := address_of(str(link["href"])):
            link["href"] = address
        else:
            link.unwrap()
    return Markup(page.decode())


def _start_of(text: str) -> str:
    start = "".join(text[:MOST_CHARACTERS].splitlines(keepends=True)[:MOST_LINES])
    return harmless(start) + ("" if start == text else "… (the file has the rest)")


def _cases(event: Event) -> list[Case]:
    """The example comes first. Without input or files, a case is only for the event's rules."""
    if not (event.input == "text" or event.takes_args or event.folder.needs):
        return []
    cases = [case for case in stored_cases(event) if not case.secret]
    example = example_of(cases)
    return sorted(cases, key=lambda case: case is not example)


def _rules(events: Sequence[Event]) -> list[Markup]:
    """Those for programs, those for functions, or both."""
    _, *both = re.split(r"(?m)^# ", read_text(places.FIXTURES / "README.md"))
    kinds = sorted({bool(event.function) for event in events})
    return [as_html(f"## {both[kind]}", top=2) for kind in kinds]


def _sealed(page: bytes) -> bytes:
    """The seal tells our own page from one that somebody has written or changed."""
    return page + f"\n<!-- {sha256(page).hexdigest()} -->".encode()


def _events(out: Path, ids: Sequence[str]) -> Iterator[Event]:
    for event_id in dict.fromkeys(ids):
        with suppress(InputError):  # That of an earlier handout may be gone.
            event = load_event(out.absolute() / event_id, read_toml(out / "divisions.toml"))
            stored_cases(event)
            yield event


def write_index(out: Path, ids: Sequence[str]) -> bool:
    """It keeps the events of earlier handouts there. False if a user's own page is in the way."""
    path = out / INDEX
    before = path.read_bytes() if path.is_file() else b""
    if os.path.lexists(path) and before != _sealed(before.rpartition(b"\n")[0]):
        return False
    earlier = BeautifulSoup(before.decode(), "html.parser").select("section[id]")
    events = list(_events(out, [*(str(each["id"]) for each in earlier), *ids]))
    page = render(
        "handout.html",
        events=events,
        command=lambda *words: join_command(["wintergames", *words, "--games", "."]),
        rules=_rules(events),
        statement=_statement,
        usages=usages,
        how_to_read=how_to_read,
        facts=facts,
        cases=_cases,
        start_of=_start_of,
        join_command=join_command,
    )
    save(path, _sealed(page))
    return True
