"""`new`: a small event that already works."""

import re
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import read_tree
from wintergames.errors import InputError
from wintergames.saving import save_all

TEMPLATE = Path(__file__).parent / "template"
EVENT_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def new_event(event_id: str, games: Path) -> list[Path]:
    """Write the event into the folder of events, and give its files."""
    if not EVENT_ID.fullmatch(event_id) or len(event_id) > 60:
        raise InputError(
            f"An event's id is short, in lower case with hyphens, like word-count; {event_id!r} "
            "is not."
        )
    home = games / event_id
    if home.exists() and any(home.iterdir()):
        raise InputError(f"{places.shown(home)} is there already. Choose another id.")
    title = event_id.replace("-", " ").title()
    files = {
        home / name: data.replace(b"@TITLE@", title.encode())
        for name, data in read_tree(TEMPLATE).items()
        if "__pycache__" not in name
    }
    save_all(files, overwrite=False)
    return list(files)
