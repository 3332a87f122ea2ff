"""The flags of a package's default validator, as keys of `event.toml`."""

from collections.abc import Sequence
from typing import Any

from wintergames.catalog.manifest import MAX_TOLERANCE
from wintergames.errors import InputError
from wintergames.importing.cases import PackagedCase
from wintergames.importing.package import Package

CASE, SPACE = "case_sensitive", "space_change_sensitive"
BOTH, ABSOLUTE, RELATIVE = (f"float_{kind}tolerance" for kind in ("", "absolute_", "relative_"))


def _flags(package: Package, case: PackagedCase) -> dict[str, float]:
    flags, words = {}, iter(case.validator_args)
    place = f"{package.place}, case {case.name}"
    for word in words:
        if word in (CASE, SPACE):
            flags[word] = 1.0
            continue
        if word not in (BOTH, ABSOLUTE, RELATIVE):
            raise InputError(f"{place}: the default validator has no flag {word!r}.")
        try:
            number = float(next(words, ""))
        except ValueError:
            number = -1
        if not 0 <= number <= MAX_TOLERANCE:
            raise InputError(f"{place}: the flag {word} takes a number from 0 to {MAX_TOLERANCE}.")
        flags |= dict.fromkeys([ABSOLUTE, RELATIVE] if word == BOTH else [word], number)
    return flags


def comparison_keys(package: Package, cases: Sequence[PackagedCase]) -> dict[str, Any]:
    """Where the keys cannot say the same, they forgive more, so that no right program fails."""
    every = [_flags(package, case) for case in cases]
    keys: dict[str, Any] = {
        "tokens": not all(SPACE in flags for flags in every),
        "ignore_case": not all(CASE in flags for flags in every),
    }
    if numbers := [
        flags[kind] for flags in every for kind in (ABSOLUTE, RELATIVE) if kind in flags
    ]:
        keys["tolerance"] = max(numbers)
    if any(flags != every[0] for flags in every):
        package.left_out.append("Flags that differ between cases: the most forgiving hold for all.")
    if any(flags.get(ABSOLUTE) != flags.get(RELATIVE) for flags in every):
        package.left_out.append(
            "The difference between absolute and relative tolerance: a number passes within "
            f"{max(numbers):g} of either kind."
        )
    if not keys["tokens"]:
        package.left_out.append(
            f"A part of {SPACE}: trailing spaces, trailing blank lines and the kind of line end "
            "do not count."
        )
    return {key: value for key, value in keys.items() if value is not False}
