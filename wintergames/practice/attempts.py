"""The practice folder, and the starters that attempts begin from."""

import os
import re
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import save_tree
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import listed
from wintergames.files import read_text, save
from wintergames.judging.calls.cases import has_big_integers, how_to_read, signatures
from wintergames.judging.kinds import kind_of
from wintergames.languages.language import Language
from wintergames.languages.notation import notation_of


def practice_folder() -> Path:
    """Return the folder for attempts: in the checkout, or else where the user works."""
    if chosen := os.environ.get("WINTERGAMES_PRACTICE"):
        return Path(chosen).absolute()
    here = Path.cwd()
    if places.CHECKOUT:
        return places.CHECKOUT / "practice"
    return here if here.name == "practice" else here / "practice"


def has_begun() -> bool:
    """Whether the learner has any attempt."""
    names = (path.name for path in practice_folder().glob("*"))
    return any(not name.startswith((".", "progress.")) for name in names)


def attempt_path(event: Event, language: Language) -> Path:
    return practice_folder() / language.file_name(event.id)


def samples_folder(event: Event) -> Path:
    return practice_folder() / f"{event.id}.files"


def _own_starter(event: Event, language: Language) -> Path | None:
    """Find the event's starter with the attempt's name, or else any in that language."""
    files = sorted((event.home / "starters").glob(f"*{language.suffix}"))
    named = [path for path in files if path.name == language.file_name(event.id)]
    return next(iter(named + files), None)


def starter(event: Event, language: Language) -> str:
    """Return the event's own starter, or else the language's for that kind of event."""
    if own := _own_starter(event, language):
        return read_text(own)
    heading = [f"{event.title} ({event.id})", f"Statement: {event.command('show', event.id)}"]
    heading += [f"The current folder holds {need}" for need in event.folder.needs]
    body = language.starter(kind_of(event).starter)
    if event.function and language.driver:
        notation, wanted = notation_of(language), signatures(event, language.id)
        class_name = event.function.class_in(language.id)
        called = (
            f"uses the class {class_name}"
            if class_name
            else f"calls {listed([s.name for s in wanted])}"
        )
        heading.append(f"The judge loads this file, and {called}.")
        if notation.big_integers and has_big_integers(event):
            heading.append(f"Every whole number arrives as a {notation.big_integers}.")
        body = notation.skeleton(wanted, class_name) or language.starter("function")
    elif event.function:
        heading.append(f"In this language, {how_to_read(event)}")
    # Java would read an escape even in a comment.
    lines = (" ".join(line.replace("\\u", "\\ u").split()) for line in heading)
    name = re.sub(r"^(?=\d)|\W", "_", Path(language.file_name(event.id)).stem)
    body = body.replace("@NAME@", name)
    shebang, _, rest = body.partition("\n") if body.startswith("#!") else ("", "", body)
    comments = "".join(f"{language.comment} {line}\n" for line in lines)
    return f"{shebang}\n{comments}\n{rest}".lstrip("\n")


def start(event: Event, language: Language) -> bool:
    """Write the starter, unless there is an attempt already. Says whether it did."""
    try:
        save(attempt_path(event, language), starter(event, language).encode(), overwrite=False)
    except FileExistsError:
        return False
    return True


def write_samples(event: Event) -> bool:
    """Write the example's files, unless their folder is there already. Says whether it did."""
    folder, example = samples_folder(event), example_of(stored_cases(event))
    if folder.exists() or not example or not (example.files or event.folder.needs):
        return False
    save_tree(folder, example.files, example.folders + event.folder.needed_folders)
    return True
