"""The practice folder, and the starters that attempts begin from."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.catalog.trees import save_tree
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
    """Return whether the learner has any attempt."""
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


def _heading(event: Event, language: Language) -> Iterator[str]:
    """Yield the lines of the comment at the top of a starter."""
    yield f"{event.title} ({event.id})"
    yield f"Statement: {event.command('show', event.id)}"
    for need in event.folder.needs:
        yield f"The current folder holds {need}"
    if event.function and language.driver:
        if class_name := event.function.class_in(language.id):
            yield f"The judge loads this file, and uses the class {class_name}."
        else:
            names = listed(signature.name for signature in signatures(event, language.id))
            yield f"The judge loads this file, and calls {names}."
        if (big_integer := notation_of(language).big_integers) and has_big_integers(event):
            yield f"Every whole number arrives as a {big_integer}."
    elif event.function:
        yield f"In this language, {how_to_read(event)}"


def _code(event: Event, language: Language) -> str:
    """Return a starter's code: the event's empty functions, or the language's for such an event."""
    if event.function and language.driver:
        wanted, class_name = signatures(event, language.id), event.function.class_in(language.id)
        code = notation_of(language).skeleton(wanted, class_name) or language.starter("function")
    else:
        code = language.starter(kind_of(event).starter)
    identifier = re.sub(r"^(?=\d)|\W", "_", Path(language.file_name(event.id)).stem)
    return code.replace("@NAME@", identifier)


def starter(event: Event, language: Language) -> str:
    """Return the event's own starter, or else one that is made for it, under a comment."""
    if own := _own_starter(event, language):
        return read_text(own)
    # Java would read an escape even in a comment.
    lines = (" ".join(line.replace("\\u", "\\ u").split()) for line in _heading(event, language))
    comment = "".join(f"{language.comment} {line}\n" for line in lines)
    code = _code(event, language)
    if code.startswith("#!"):
        shebang, _, rest = code.partition("\n")
        return f"{shebang}\n{comment}\n{rest}"
    return f"{comment}\n{code}"


def start(event: Event, language: Language) -> bool:
    """Write the starter, unless there is an attempt already. Return whether it was written."""
    try:
        save(attempt_path(event, language), starter(event, language).encode(), overwrite=False)
    except FileExistsError:
        return False
    return True


def write_samples(event: Event) -> bool:
    """Write the example's files, unless their folder exists. Return whether any were written."""
    folder, example = samples_folder(event), example_of(stored_cases(event))
    if folder.exists() or not example or not (example.files or event.folder.needs):
        return False
    save_tree(folder, example.files, example.folders + event.folder.needed_folders)
    return True
