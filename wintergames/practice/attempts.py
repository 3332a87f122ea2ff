"""The practice folder, and the starters that attempts begin from."""

import os
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.languages.language import Language

STARTERS = places.PACKAGE / "languages" / "starters"


def practice_folder() -> Path:
    """In the checkout; or, for the installed command, in the folder that the user works in."""
    if chosen := os.environ.get("WINTERGAMES_PRACTICE"):
        return Path(chosen).absolute()
    here = Path.cwd()
    if places.CHECKOUT:
        return places.CHECKOUT / "practice"
    return here if here.name == "practice" else here / "practice"


def attempt_path(event: Event, language: Language) -> Path:
    return practice_folder() / language.file_name(event.id)


def starter(event: Event, language: Language) -> str:
    """The event's own starter if it has one, or else the language's for that kind of input."""
    own = event.home / "starters" / language.file_name(event.id)
    if own.exists():
        return own.read_text(encoding="utf-8")
    kind = "own-source" if event.rules.own_source else event.input
    template = (STARTERS / language.id / f"{kind}.txt").read_text(encoding="utf-8")
    heading = [f"{event.title} ({event.id})", f"Statement: {places.command('show', event.id)}"]
    heading += [f"The current folder holds {need}" for need in event.folder.needs]
    body = template.replace("@NAME@", Path(language.file_name(event.id)).stem)
    return "".join(f"{language.comment} {line}\n" for line in heading) + "\n" + body


def start(event: Event, language: Language) -> bool:
    """Write the starter, unless there is an attempt already. Says whether it did."""
    path, text = attempt_path(event, language), starter(event, language)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as attempt:
            attempt.write(text)
    except FileExistsError:
        return False
    return True
