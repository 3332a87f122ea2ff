"""A package's programs: its output validator, and its submissions."""

import re
from collections import defaultdict
from pathlib import Path, PurePosixPath

from wintergames.catalog.manifest import VALIDATOR_FOLDER
from wintergames.errors import InputError, listed
from wintergames.importing.package import Package
from wintergames.languages.lookup import Languages

MAIN = re.compile(rb"\b(main|Main)\s*\(|__main__")
CPP_SUFFIXES = (".C", ".c++")
"""The format knows these for C++, and the kit does not."""


def _with_known_suffix(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.with_suffix(".cpp")) if path.suffix in CPP_SUFFIXES else name


def _programs(package: Package, folder: str) -> dict[str, list[str]]:
    """List the files of each program in a folder. A program is a file or a subfolder."""
    programs = defaultdict(list)
    for name in package.under(folder):
        child = name.removeprefix(f"{folder}/").partition("/")[0]
        programs[f"{folder}/{child}"].append(name)
    return programs


def _sources(names: list[str], languages: Languages) -> list[str]:
    """Return those of `names` that are in a language which the kit knows."""
    return [name for name in names if languages.of_file(Path(_with_known_suffix(name)))]


def validator_files(package: Package, languages: Languages) -> list[str]:
    """List the output validator's files. There are none if the default validator is used."""
    if own := package.under("output_validator"):
        return own
    is_custom = package.problem.words("validation")[:1] == ["custom"]
    if package.is_legacy and not is_custom:
        if package.under("output_validators"):
            package.left_out.append("output_validators/: problem.yaml does not ask for it.")
        return []
    programs = _programs(package, "output_validators")
    if is_custom and not programs:
        raise package.problem.fault("validation", "is custom, but there is no output validator")
    folders = [name for name in programs if name not in package.files]
    lone_sources = _sources([name for name in programs if name in package.files], languages)
    if len(folders) + len(lone_sources) > 1:
        raise InputError(f"{package.place} has several output validators, and an event has one.")
    # A validator that is one file may have its headers beside it.
    return programs[folders[0]] if folders else package.under("output_validators")


def validator(
    package: Package, names: list[str], languages: Languages
) -> tuple[str, dict[str, bytes]]:
    """Return the validator's main file, and all its files, by their paths in the event."""
    by_name = {PurePosixPath(name).name: name for name in names}
    sources = _sources(names, languages)
    # The main file is given by the first of these rules that picks exactly one.
    guesses = (
        [by_name["run"]] if "run" in by_name and "build" not in by_name else [],
        [name for name in sources if PurePosixPath(name).stem.lower() in ("__main__", "main")],
        sources,
        [name for name in sources if MAIN.search(package.program(name))],
    )
    main = next((guess[0] for guess in guesses if len(guess) == 1), None)
    if not main:
        raise InputError(
            f"{package.place}: the output validator needs one main file, in a language that the "
            f"kit knows. It has {listed(by_name)}."
        )
    if "build" in by_name:
        package.left_out.append(f"{by_name['build']}: the kit builds {main} as it does an entry.")
    top = min((PurePosixPath(name).parent for name in names), key=lambda path: len(path.parts))
    paths = {name: f"{VALIDATOR_FOLDER}/{name.removeprefix(f'{top}/')}" for name in names}
    paths[main] = _with_known_suffix(paths[main])
    return paths[main], {path: package.program(name) for name, path in paths.items()}


def file_name(source: str) -> str:
    """Name a submission's file so that the kit knows its language, and takes it for no helper."""
    return PurePosixPath(_with_known_suffix(source)).name.lstrip("_")


def submissions(
    package: Package, folder: str, languages: Languages
) -> tuple[list[str], list[tuple[str, str]]]:
    """Return the source of each submission in a folder, and those that cannot run, with why."""
    found, untried = [], []
    for program, names in _programs(package, f"submissions/{folder}").items():
        sources = _sources(names, languages)
        if not sources:
            untried.append((program, "it is in no language that the kit knows."))
        elif len(sources) > 1:
            untried.append((program, "it has several source files."))
        else:
            found += sources
    return found, untried
