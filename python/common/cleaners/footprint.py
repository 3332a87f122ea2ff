"""The cleaner for `security-footprint`: the folders to record, their files and the baseline."""

import re
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

from common.cleaned_files import keep_unchanged, set_cleaned_file
from common.errors import InputError, quote, quote_path
from common.exact import python_only
from common.files import (
    by_lower_name,
    reading_file,
    require_folder,
    require_spelling,
    require_writable,
    walk,
)
from common.layouts import FILES
from common.numbers import parse_whole
from common.tables import as_csv, rows_in
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    Field,
    each_line,
    lines_in,
    require_count,
    require_distinct,
    require_match,
    require_short,
)

MACHINE = Path("machine")
BASELINE = Path("baseline.csv")
# No row of a footprint can hold these. A name's bytes that are not UTF-8 come as surrogates.
UNFIT = r"[\x00-\x1f\x7f-\x9f\\\ud800-\udfff]|^\s|\s$"
MOMENT = r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}.*"


def clean_footprint() -> None:
    """Print the folders to record, check the files in them, and clean the baseline."""
    lines = require_count(map(require_short, each_line(EMPTY_CELLS)), "folders", 1, COUNT_LIMIT)
    require_folder(MACHINE.name)
    tops = [_find_folder(line) for line in lines]
    require_distinct(lines, tops, "folder")
    given = set(tops)
    for line, top in zip(lines, tops, strict=True):
        if not given.isdisjoint(top.parents):
            raise line.error(f"{quote(line.text)} is inside another of the folders")
    paths = [path for top in tops for path in (top, *walk(top))]
    _check_files(paths)
    keep_unchanged(*paths)
    require_writable(Path("footprint.csv"))
    require_spelling(BASELINE)
    if BASELINE.exists():
        with reading_file(BASELINE) as text:
            set_cleaned_file(BASELINE, list(_clean_baseline(text, given)))
    print(*(top.relative_to(MACHINE).as_posix() for top in tops), sep="\n")


def _split_path(text: str) -> tuple[str, ...]:
    r"""Split a path such as `var/log`, `/var/log/` or `.\var\log` into its names."""
    return PurePosixPath(text.replace("\\", "/").lstrip("/")).parts


def _find_folder(line: Field) -> Path:
    """Return the folder that `line` names, in the letter case that it has on disk.

    The line may start with `machine/`, since a shell's completion adds that.
    """
    parts = _split_path(line.text.strip(' \t",'))
    if parts[:1] == MACHINE.parts and not (MACHINE / MACHINE).exists():
        parts = parts[1:]
    missing = line.unexpected(f"a folder under {MACHINE}/")
    if not parts:
        raise missing
    path = MACHINE
    for part in parts:
        is_exact = part in (entry.name for entry in path.iterdir())
        found = path / part if is_exact else by_lower_name(path).get(part.lower())
        if not found or not found.is_dir():
            raise missing
        path = found
    return path


def _check_files(paths: list[Path]) -> None:
    """Refuse any of `paths` whose name or time the footprint could not record."""
    seen: dict[str, Path] = {}
    for path in paths:
        where = quote_path(path)
        _check_names(where, path.parts)
        if seen.setdefault(str(path).lower(), path) != path:
            python_only(where, "two paths that differ by letter case alone")
        if path.is_file() and path.stat().st_mtime < 0:
            python_only(where, "a file that was modified before 1970")


def _check_names(where: str, names: Collection[str]) -> None:
    """Refuse any of `names` that a row of the footprint could not hold."""
    for name in names:
        if re.search(UNFIT, name):
            raise InputError(
                f"{where}: a name must be UTF-8, with no backslash, control character or space "
                "at either end"
            )
        if re.search('[,"]', name):
            python_only(where, "a name with a comma or a double quote")


def _clean_baseline(text: str, tops: set[Path]) -> Iterator[str]:
    """Yield the lines of a baseline in the statement's form. Its files must be under `tops`."""
    yield "Path,Size,Modified,SHA256"
    files, paths = [], []
    for row in rows_in(lines_in(text, EMPTY_CELLS), FILES):
        file, size, modified, sha256 = row.fields()
        parts = _split_path(file.text)
        _check_names(file.where(), parts)
        # A file outside the recorded folders would be reported as removed.
        if tops.isdisjoint(MACHINE.joinpath(*parts).parents):
            raise file.unexpected("a file in one of the folders to record")
        files.append(file)
        paths.append("/".join(parts))
        length = parse_whole(size, 0, 2**63 - 1, "a size")
        digest = require_match(sha256, "[0-9A-Fa-f]{64}", "a hash of 64 hexadecimal digits").lower()
        yield as_csv([paths[-1], str(length), _parse_utc_time(modified), digest])
    require_distinct(files, paths, "path")


def _parse_utc_time(field: Field) -> str:
    """Convert an ISO 8601 time to the statement's form, in UTC. A time with no zone is in UTC."""
    expected = "a time such as 2014-01-26T00:00:00Z"
    try:
        moment = datetime.fromisoformat(require_match(field, MOMENT, expected))
        moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise field.unexpected(expected) from None
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"
