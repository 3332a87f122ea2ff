"""Write a small working event from one of the templates."""

from pathlib import Path

from wintergames import places
from wintergames.catalog.trees import read_tree
from wintergames.errors import InputError
from wintergames.files import save_all
from wintergames.organising.contents import EVENT_ID

TEMPLATES = Path(__file__).with_name("templates")


def new_event(event_id: str, games: Path, template: str = "text") -> list[Path]:
    """Write the event into the folder of events, and return its files."""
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
        for name, data in read_tree(TEMPLATES / template).items()
        if "__pycache__" not in name
    }
    save_all(files, overwrite=False)
    return list(files)
