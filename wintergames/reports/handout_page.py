"""A handout's `index.html`. It is made from the handout itself, and so can give nothing away."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from markupsafe import Markup

from wintergames.catalog.event import Event, load_event
from wintergames.catalog.manifest import Folder, stays_inside
from wintergames.catalog.pictures import is_local, picture_at
from wintergames.catalog.schema import read_toml
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import InputError
from wintergames.files import save
from wintergames.judging.calls.cases import how_to_read, usages
from wintergames.keys_and_signals import join_command
from wintergames.reports.markdown import as_html
from wintergames.reports.pages import render
from wintergames.reports.samples import Sample, sample_of
from wintergames.reports.study import common_rules_markdown, facts

INDEX = "index.html"


def _statement(event: Event) -> Markup:
    """Render the statement. A local link stays one only if the handout has its file."""

    def address_of(picture: str) -> str | None:
        name = picture_at(event, picture)
        return name and quote(f"{event.id}/{name}")

    page = BeautifulSoup(as_html(event.statement, top=3, pictures=address_of), "html.parser")
    for link in (link for link in page.find_all("a") if is_local(str(link["href"]))):
        name = unquote(urlsplit(str(link["href"])).path)
        if stays_inside(name) and os.path.isfile(event.home / name):  # noqa: PTH113 (Path's may raise.)
            link["href"] = quote(f"{event.id}/{name}")
        else:
            link.unwrap()
    return Markup(page.decode())


def _samples(event: Event) -> list[Sample]:
    """List the cases, with the example first. Some events have cases only for their rules."""
    if event.input == "dialogue" or not (
        event.input == "text" or event.takes_args or event.folder != Folder()
    ):
        return []
    cases = [case for case in stored_cases(event) if not case.secret]
    example = example_of(cases)
    return [sample_of(event, case) for case in sorted(cases, key=lambda case: case is not example)]


def _rules(events: Sequence[Event]) -> list[Markup]:
    """Return the common rules for programs, for functions, or for both, as the events need."""
    kinds = sorted({bool(event.function) for event in events})
    return [as_html(common_rules_markdown(for_functions=kind), top=2) for kind in kinds]


def _with_checksum(page: bytes) -> bytes:
    """Add a checksum, by which a later run knows that nobody has changed the page."""
    return page + f"\n<!-- {sha256(page).hexdigest()} -->".encode()


def _loadable_events(out: Path, ids: Sequence[str]) -> Iterator[Event]:
    """Load the handout's events, and skip any that is gone or damaged since an earlier run."""
    for event_id in dict.fromkeys(ids):
        with suppress(InputError):
            event = load_event(out.absolute() / event_id, read_toml(out / "divisions.toml"))
            stored_cases(event)
            yield event


def write_index(out: Path, ids: Sequence[str]) -> bool:
    """Write the page, with any earlier events. Returns False if a user's own page is there."""
    path = out / INDEX
    before = path.read_bytes() if path.is_file() else b""
    if os.path.lexists(path) and before != _with_checksum(before.rpartition(b"\n")[0]):
        return False
    earlier = BeautifulSoup(before.decode(), "html.parser").select("section[id]")
    events = list(_loadable_events(out, [*(str(each["id"]) for each in earlier), *ids]))
    page = render(
        "handout.html",
        events=events,
        command=lambda *words: join_command(["wintergames", *words, "--games", "."]),
        rules=_rules(events),
        statement=_statement,
        usages=usages,
        how_to_read=how_to_read,
        facts=facts,
        samples=_samples,
        join_command=join_command,
    )
    save(path, _with_checksum(page))
    return True
