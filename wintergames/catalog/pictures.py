"""The pictures of a statement: those that it shows, and those that it links to."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from wintergames.catalog.event import Event
from wintergames.catalog.markup import MARKDOWN
from wintergames.catalog.stored import is_secret

SHOWN_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
PICTURE_SUFFIXES = (*SHOWN_SUFFIXES, ".pdf")
PRIVATE = ("solutions/", "wrong/")


def is_local(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    return bool(parts.path) and not (parts.scheme or parts.netloc)


def picture_at(event: Event, address: str) -> str | None:
    """Return the path in the event's folder that an address means, if it is a public picture."""
    if not is_local(address):
        return None
    path, home = Path(unquote(urlsplit(address).path)), event.home.resolve()
    if path.anchor or ".." in path.parts or path.suffix.lower() not in PICTURE_SUFFIXES:
        return None
    try:
        real = (home / path).resolve(strict=True).relative_to(home)
    except (OSError, ValueError, RuntimeError):
        return None
    is_private = is_secret(real.as_posix()) or real.as_posix().lower().startswith(PRIVATE)
    return path.as_posix() if (home / real).is_file() and not is_private else None


def _addresses(event: Event, attribute: str) -> Iterator[str]:
    for block in MARKDOWN.parse(event.statement):
        yield from (str(t.attrs[attribute]) for t in block.children or [] if attribute in t.attrs)


def pictures_of(event: Event) -> list[str]:
    addresses = [*_addresses(event, "src"), *_addresses(event, "href")]
    return sorted({name for address in addresses if (name := picture_at(event, address))})


def lost_pictures(event: Event) -> list[str]:
    local = filter(is_local, _addresses(event, "src"))
    return [address for address in local if not picture_at(event, address)]
