"""Read a package's YAML files. A key is checked only when it is used, so unknown keys pass."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml

from wintergames.errors import InputError

NULLS = ("", "~", "null")
"""The ways in which YAML gives a key no value."""
Default = TypeVar("Default")


@dataclass(frozen=True)
class YamlTable:
    """A YAML file's keys. A value of the wrong type is an error that names its line."""

    values: Mapping[str, Any] = field(default_factory=dict)
    place: str = ""
    """The file's path, as messages show it."""
    source: str = ""
    """The file's text, in which the line of a wrong key is sought."""

    def fault(self, key: str, problem: str) -> InputError:
        """Return an error that names the file, the line and `key`, followed by `problem`."""
        found = re.search(rf"(?m)^[^#\n]*\b{re.escape(key)}\s*:", self.source)
        line = 1 + self.source.count("\n", 0, found.start()) if found else 1
        return InputError(f"{self.place}, line {line}: `{key}` {problem}.")

    def has(self, key: str) -> bool:
        return key in self.values

    def table(self, key: str) -> "YamlTable":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.fault(key, "takes keys with values")
        return YamlTable(value, self.place, self.source)

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            raise self.fault(key, "takes text")
        return value

    def words(self, key: str) -> list[str]:
        """Return a list of words, which older versions of the format write on one line."""
        value = self.values.get(key, "")
        if isinstance(value, str):
            return value.split()
        if isinstance(value, dict):  # Some drafts of the format write `word: true`.
            chosen = [word for word in value if value[word] == "true"]
            return chosen + self.table(key).text("flags").split()
        if not all(isinstance(item, str) for item in value):
            raise self.fault(key, "takes a list of words")
        return list(value)

    def number(self, key: str, default: Default, most: float = 10**6) -> float | Default:
        """Return a number from 0 to `most`, or `default` if the key has no value."""
        if (text := self.text(key)) in NULLS:
            return default
        with suppress(ValueError):
            if 0 <= (number := float(text)) <= most:
                return number
        raise self.fault(key, f"takes a number from 0 to {most:,}")


def parse_yaml(text: str, place: str) -> YamlTable:
    """Parse the text of the file at `place`, and drop its top-level keys that have no value."""
    try:
        # Every value stays text, so that `no` is a language and `010` an argument.
        values = yaml.load(text, yaml.BaseLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{place}, line {line}: {error.problem}.") from error
    except (yaml.YAMLError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise InputError(f"{place}, line 1: this is no YAML of keys with values.")
    given = {key: value for key, value in values.items() if value not in NULLS}
    return YamlTable(given, place, text)
