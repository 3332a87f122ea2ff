"""What a function event asks for, and the JSON that its cases are written in."""

import json
import re
from typing import Any

DEEPEST = 100


def loosely(name: str) -> str:
    """Equal for the spellings of one parameter or field.

    >>> loosely("at_most") == loosely("AtMost")
    True
    """
    return re.sub(r"[_-]", "", name).lower()


def parse_value(text: str) -> Any:
    """Raises ValueError, with words that go on from a file's name."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: this is not JSON ({error.msg})") from error
    except RecursionError:
        value = None
    else:
        if _depth(value) <= DEEPEST:
            return value
    raise ValueError(f"line 1: it is nested more than {DEEPEST} deep")


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, list | dict)]:
        level = [item for each in level for item in _items(each)]
        depth += 1
    return depth


def _items(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value


def parse_arguments(text: str) -> dict[str, Any]:
    if not isinstance(arguments := parse_value(text), dict):
        raise ValueError('line 1: the arguments must be a JSON object, such as {"year": 1900}')
    return arguments


def is_error(value: object) -> bool:
    """Whether the value stands for a call that fails."""
    return isinstance(value, dict) and list(value) == ["error"] and isinstance(value["error"], str)


def as_json(value: object) -> str:
    """One line. Only a lone surrogate, which no file can hold, stays an escape."""
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n"
