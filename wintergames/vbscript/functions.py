"""VBScript's functions on text, numbers and arrays: asppy's, except where Windows differs."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from . import values
from .script_errors import Fault, MissingObject
from .values import EMPTY, LIBRARY, NULL, Function, Long, Value, array_of, number, text, whole

ANSI = "cp1252"


def borrowed(name: str, *conversions: Function) -> Function:
    """Wrap asppy's function `name` to convert its arguments as Windows does: 2.7 counts as 3.

    `conversions` has a function for each parameter.
    """
    function = LIBRARY[name]
    defaults = function.__defaults__ or ()
    required = len(conversions) - len(defaults)
    defaults = (None,) * required + defaults

    def call(*arguments: Value) -> Value:
        if not required <= len(arguments) <= len(conversions):
            raise Fault.ARGUMENT_COUNT.error(name)
        return function(*map(_converted, arguments, conversions, defaults))

    return call


def _converted(argument: Value, convert: Function, default: Value) -> Value:
    """Return `argument` after `convert`, or `default` if it was left out. Null stays Null."""
    if argument is None:
        return default
    return NULL if argument is NULL else convert(argument)


def _on_text(change: Callable[[str], Value]) -> Function:
    """Return a function that applies `change` to its argument's text. Null gives Null."""
    return lambda value: NULL if value is NULL else change(text(value))


def _each_letter(change: Callable[[str], str], letters: str) -> str:
    """Change case a letter at a time, as Windows does, so that `ß` does not become `SS`."""
    if letters.isascii():
        return change(letters)
    return "".join(new if len(new := change(old)) == 1 else old for old in letters)


def _at_least(lowest: int, value: Value, default: int | None = None) -> int:
    """Return a position or a count, which must be at least `lowest`.

    An argument that the script left out is None, and gives `default`.
    """
    if (result := whole(default if value is None else value)) < lowest:
        raise Fault.INVALID_ARGUMENT.error()
    return result


def _compare_mode(mode: Value) -> int:
    """Return `mode` as 1, to ignore letter case, or 0, to heed it. Refuse any other value."""
    if (result := whole(mode)) not in (0, 1):
        raise Fault.INVALID_ARGUMENT.error()
    return result


def _folded(value: Value, mode: Value) -> str:
    """Return `value` as text, in lower case if the compare `mode` ignores letter case."""
    return _each_letter(str.lower, text(value)) if _compare_mode(mode) else text(value)


def _mid(value: Value, start: Value, length: Value = None) -> Value:
    first = whole(start) - 1
    end = None if length is None else first + whole(length)
    if first < 0 or (end is not None and end < first):
        raise Fault.INVALID_ARGUMENT.error("Mid")
    return NULL if value is NULL else text(value)[first:end]


def _right(value: Value, length: Value) -> Value:
    count = _at_least(0, length)
    if value is NULL:
        return NULL
    return text(value)[-count:] if count else ""


def _in_str(first: Value, second: Value, third: Value = None, mode: Value = 0) -> Value:
    """Implement InStr, whose optional start position comes before the two texts."""
    start, within, wanted = (1, first, second) if third is None else (first, second, third)
    skipped = _at_least(1, start) - 1
    if within is NULL or wanted is NULL:
        return NULL
    within = _folded(within, mode)
    return Long(within.find(_folded(wanted, mode), skipped) + 1 if skipped < len(within) else 0)


def _in_str_rev(within: Value, wanted: Value, start: Value = None, mode: Value = 0) -> Value:
    within, wanted = _folded(within, mode), _folded(wanted, mode)
    end = len(within) if start is None or whole(start) == -1 else _at_least(1, start)
    found = within.rfind(wanted, 0, end) + 1 if wanted else end
    return Long(found if end <= len(within) else 0)


def _cut(letters: str, separator: str, most_cuts: int, mode: Value) -> list[str]:
    """Split `letters` at `separator`. A negative `most_cuts` sets no limit."""
    if _compare_mode(mode) and separator and most_cuts:
        return re.split(f"(?i){re.escape(separator)}", letters, maxsplit=max(most_cuts, 0))
    return letters.split(separator, most_cuts) if separator else [letters]


def _split(value: Value, delimiter: Value = None, count: Value = None, mode: Value = 0) -> Value:
    letters, count = text(value), _at_least(-1, count, default=-1)
    pieces = _cut(letters, " " if delimiter is None else text(delimiter), count - 1, mode)
    return array_of(pieces if letters and count else [])


def _replace(
    value: Value, old: Value, new: Value, start: Value = None, count: Value = None, mode: Value = 0
) -> str:
    rest = text(value)[_at_least(1, start, default=1) - 1 :]
    return text(new).join(_cut(rest, text(old), _at_least(-1, count, default=-1), mode))


def _require_array(value: Value) -> Value:
    if type(value) is not values.Array:
        raise Fault.TYPE_MISMATCH.error()
    return value


def _texts(items: Value) -> list[str]:
    """Return an array's items as text. Join and Filter take one dimension, and no Null."""
    items = values.plain(items)
    if items is NULL:
        raise Fault.NULL.error()
    if (_require_array(items)._allocated and items.dims() > 1) or NULL in items._items:
        raise Fault.TYPE_MISMATCH.error()
    return list(map(text, items))


def _upper_bound(items: Value, dimension: Value = 1) -> Value:
    return Long(_require_array(items).ubound(whole(dimension)))


def _lower_bound(items: Value, dimension: Value = 1) -> Value:
    _upper_bound(items, dimension)  # This raises if the array has no such dimension, or none yet.
    return Long(0)


def _unsigned(style: str, value: Value) -> Value:
    """Implement Hex and Oct. A negative Long takes 32 bits, and a negative Integer or True 16."""
    if (value := values.bits(value)) is NULL:
        return NULL
    return format(whole(value) % 2 ** (32 if type(value) is Long else 16), style)


def _first_character(value: Value) -> str:
    if letters := text(value):
        return letters[0]
    raise Fault.INVALID_ARGUMENT.error()


def _chr(code: Value) -> str:
    """Implement Chr. A code that the ANSI code page leaves unused stands for itself."""
    return bytes([whole(code)]).decode(ANSI, "ignore") or chr(whole(code))


def _string(count: Value, character: Value) -> str:
    letter = _first_character(character) if type(character) is str else _chr(whole(character) % 256)
    return letter * _at_least(0, count)


def _keeping_type(change: Function, value: Value) -> Value:
    """Apply Abs, Fix or Int and keep the argument's type, so that a large Double stays one."""
    if value is NULL:
        return NULL
    if type(value) is datetime and change is not abs:
        return value.replace(hour=0, minute=0, second=0)
    value = number(value)
    return type(value)(change(value))


def _integer(value: Value, kind: Function, allowed: range) -> Value:
    """Round `value` and convert it to `kind`, or raise an overflow if it is not in `allowed`."""
    if (result := whole(value)) not in allowed:
        raise Fault.OVERFLOW.error()
    return kind(result)


def _default_or_self(value: Value) -> Value:
    """Return an object's default property, or else `value`, for IsEmpty, VarType and the like."""
    with suppress(Exception):
        return value if type(value) is values.ProcedureReference else values.plain(value)
    return value


def _is_numeric(value: Value) -> bool:
    value = _default_or_self(value)
    return not values.is_object(value) and bool(
        LIBRARY["IsNumeric"](values.with_usual_numeral(value))
    )


def _for_type_name(value: Value) -> Value:
    """Return a value of the same type that asppy names rightly. It would call -32768 a Long."""
    return 0 if type(value) is int and value in values.INTEGER else value


def _lacking(name: str, *_: Value) -> None:
    raise MissingObject(f"the function {name}")


# These functions are asppy's. Each name maps to the conversions that `borrowed` takes.
BORROWED: dict[str, tuple[Function, ...]] = {
    **dict.fromkeys(["Atn", "Cos", "Exp", "Log", "Sgn", "Sin", "Sqr", "Tan"], (number,)),
    **dict.fromkeys(["CBool", "CCur"], (values.with_usual_numeral,)),
    **dict.fromkeys(["AscW", "Escape", "StrReverse", "Unescape"], (text,)),
    **dict.fromkeys(["ChrW", "Space"], (whole,)),
    **dict.fromkeys(["FormatCurrency", "FormatNumber", "FormatPercent"], (number, *[whole] * 4)),
    **dict.fromkeys(["GetLocale", "ScriptEngine"], ()),
    **{f"ScriptEngine{part}Version": () for part in ("Build", "Major", "Minor")},
    "Filter": (lambda items: array_of(_texts(items)), text, values.truth, _compare_mode),
    "RGB": (whole, whole, whole),
    "Round": (number, whole),
    "SetLocale": (values.plain,),
    "StrComp": (text, text, _compare_mode),
}
LACKING = ["AscB", "ChrB", "InStrB", "LeftB", "LenB", "LoadPicture", "MidB", "RightB"]
FUNCTIONS: dict[str, Value] = {
    **values.CONSTANTS,
    "vbCr": "\r",
    "vbLf": "\n",
    "vbCrLf": "\r\n",
    "vbNewLine": "\r\n",
    "vbTab": "\t",
    "vbFormFeed": "\f",
    "vbVerticalTab": "\v",
    "vbNullChar": "\0",
    "vbNullString": "",
    "vbTrue": -1,
    "vbFalse": 0,
    "vbUseDefault": -2,
    "vbDatabaseCompare": 2,
    **{name: borrowed(name, *conversions) for name, conversions in BORROWED.items()},
    **{name: partial(_lacking, name) for name in LACKING},
    "Abs": partial(_keeping_type, abs),
    "Array": lambda *items: array_of(map(values.copied, items)),
    "Asc": lambda value: _first_character(value).encode(ANSI, "replace")[0],
    "CByte": lambda value: _integer(255 if value is True else value, values.Byte, range(2**8)),
    "CDbl": lambda value: float(number(value)),
    "Chr": _chr,
    "CInt": lambda value: _integer(value, int, values.INTEGER),
    "CLng": lambda value: Long(whole(value)),
    "CSng": values.single,
    "CStr": text,
    "Erase": lambda items: _require_array(items).erase(),
    "Fix": partial(_keeping_type, math.trunc),
    "Hex": partial(_unsigned, "X"),
    "InStr": _in_str,
    "InStrRev": _in_str_rev,
    "Int": partial(_keeping_type, math.floor),
    "IsArray": lambda value: type(value) is values.Array,
    "IsEmpty": lambda value: _default_or_self(value) is EMPTY,
    "IsNull": lambda value: _default_or_self(value) is NULL,
    "IsNumeric": _is_numeric,
    "IsObject": values.is_object,
    "Join": lambda items, delimiter=" ": text(delimiter).join(_texts(items)),
    "LBound": _lower_bound,
    "LCase": _on_text(partial(_each_letter, str.lower)),
    "Left": lambda value, length: _mid(value, 1, length),
    "Len": lambda value: NULL if value is NULL else Long(len(text(value))),
    "LTrim": _on_text(lambda letters: letters.lstrip(" ")),
    "Mid": _mid,
    "Oct": partial(_unsigned, "o"),
    "Replace": _replace,
    "Right": _right,
    "RTrim": _on_text(lambda letters: letters.rstrip(" ")),
    "Split": _split,
    "Stop": lambda: None,
    "String": _string,
    "Trim": _on_text(lambda letters: letters.strip(" ")),
    "TypeName": lambda value: LIBRARY["TypeName"](_for_type_name(value)),
    "UBound": _upper_bound,
    "UCase": _on_text(partial(_each_letter, str.upper)),
    "VarType": lambda value: LIBRARY["VarType"](_for_type_name(_default_or_self(value))),
}
