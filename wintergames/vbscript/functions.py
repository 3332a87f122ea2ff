"""VBScript's functions on text, numbers and arrays: asppy's, except where Windows differs."""

import math
import os
import re
import struct
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from . import values
from .script_errors import Fault, MissingObject
from .values import EMPTY, LIBRARY, NULL, Function, Value, array_of, number, text, truth, whole

ANSI = "cp1252"
TEXT_COMPARE = 1


def borrowed(name: str, *conversions: Function) -> Function:
    """One of asppy's functions, with its arguments converted as Windows does: 2.7 counts as 3."""
    function = LIBRARY[name]
    defaults = function.__defaults__ or ()
    defaults = (None,) * (len(conversions) - len(defaults)) + defaults

    def call(*arguments: Value) -> Value:
        if len(arguments) > len(conversions):
            raise Fault.ARGUMENT_COUNT.error(name)
        given = [
            default if value is None else value if value is NULL else convert(value)
            for value, convert, default in zip(arguments, conversions, defaults, strict=False)
        ]
        return function(*given)

    return call


def _on_text(change: Callable[[str], Value]) -> Function:
    return lambda value: NULL if value is NULL else change(text(value))


def _each_letter(change: Callable[[str], str], letters: str) -> str:
    """Windows changes case a letter at a time, so `ß` does not become `SS`."""
    if letters.isascii():
        return change(letters)
    return "".join(new if len(new := change(old)) == 1 else old for old in letters)


def _mid(value: Value, start: Value, length: Value = None) -> Value:
    if value is NULL:
        return NULL
    first = whole(start) - 1
    end = None if length is None else first + whole(length)
    if first < 0 or (end is not None and end < first):
        raise Fault.INVALID_ARGUMENT.error("Mid")
    return text(value)[first:end]


def _right(value: Value, length: Value) -> Value:
    if (count := whole(length)) < 0:
        raise Fault.INVALID_ARGUMENT.error("Right")
    return NULL if value is NULL else text(value)[-count:] if count else ""


def _in_str(*arguments: Value) -> Value:
    return _in_str_from(1, *arguments) if len(arguments) == 2 else _in_str_from(*arguments)


def _in_str_from(start: Value, within: Value, wanted: Value, mode: Value = 0) -> Value:
    if within is NULL or wanted is NULL:
        return NULL
    first, within, wanted = whole(start) - 1, text(within), text(wanted)
    if first < 0:
        raise Fault.INVALID_ARGUMENT.error("InStr")
    if whole(mode) == TEXT_COMPARE:
        within, wanted = within.lower(), wanted.lower()
    return within.find(wanted, first) + 1 if first < len(within) else 0


def _in_str_rev(within: Value, wanted: Value, start: Value = -1, mode: Value = 0) -> Value:
    start = -1 if start is None else whole(start)
    if start == 0 or start < -1:
        raise Fault.INVALID_ARGUMENT.error("InStrRev")
    if start > len(text(within)):
        return 0
    return LIBRARY["InStrRev"](text(within), text(wanted), start, whole(mode))


def _split(value: Value, delimiter: Value = None, count: Value = None, mode: Value = 0) -> Value:
    value, delimiter = text(value), " " if delimiter is None else text(delimiter)
    count = -1 if count is None else whole(count)
    if not value or count == 0:
        return array_of([])
    if not delimiter or count == 1:
        return array_of([value])
    flags = re.IGNORECASE if whole(mode) == TEXT_COMPARE else 0
    return array_of(re.split(re.escape(delimiter), value, maxsplit=max(count - 1, 0), flags=flags))


def _array(value: Value) -> Value:
    if type(value) is not values.Array:
        raise Fault.TYPE_MISMATCH.error()
    return value


def _first(value: Value) -> str:
    if letters := text(value):
        return letters[0]
    raise Fault.INVALID_ARGUMENT.error()


def _chr(code: Value) -> str:
    return bytes([whole(code)]).decode(ANSI, "ignore") or chr(whole(code))


def _string(count: Value, character: Value) -> str:
    letter = _first(character) if type(character) is str else _chr(whole(character) % 256)
    return str(LIBRARY["String"](whole(count), letter))


def _keeping_type(change: Function, value: Value) -> Value:
    """For Abs, Fix and Int: the result has the argument's type, so a large Double stays one."""
    if value is NULL:
        return NULL
    if type(value) is datetime and change is not abs:
        return value.replace(hour=0, minute=0, second=0)
    value = number(value)
    return type(value)(change(value))


def _integer(value: Value, kind: Function, allowed: range) -> Value:
    if (result := whole(value)) not in allowed:
        raise Fault.OVERFLOW.error()
    return kind(result)


def _or_itself(value: Value) -> Value:
    """The functions that ask what a value is look at an object's default property, if any."""
    with suppress(Exception):
        return values.plain(value)
    return value


def _is_numeric(value: Value) -> bool:
    value = _or_itself(value)
    return not values.is_object(value) and bool(LIBRARY["IsNumeric"](values.tidied(value)))


def _type_name(value: Value) -> str:
    if values.is_object(value) and value is not values.NOTHING:
        return values.class_name(value)
    return str(LIBRARY["TypeName"](value))


def _lacking(name: str, *_: Value) -> None:
    raise MissingObject(f"the function {name}")


class Random:
    """Windows's generator: 24 bits of state, and the same start in every run."""

    STATES = 2**24

    def __init__(self) -> None:
        self._state = 0x50000

    def names(self) -> dict[str, Function]:
        return {"Rnd": self._rnd, "Randomize": self._randomize}

    def _rnd(self, argument: Value = 1) -> Value:
        argument = number(argument)
        if argument < 0:
            [bits] = struct.unpack("<I", struct.pack("<f", argument))
            self._state = bits + (bits >> 24)
        if argument != 0:
            self._state = (self._state * 0x43FD43FD + 0xC39EC3) % self.STATES
        return values.Single(self._state / self.STATES)

    def _randomize(self, seed: Value = None) -> None:
        if seed is None:  # Windows reads the clock, which two warm runs could share.
            self._state = int.from_bytes(os.urandom(3))
            return
        # Windows uses c and d alone. a and b are 0 for a whole seed, and keep close times apart.
        a, b, c, d = struct.unpack("<4H", struct.pack("<d", number(seed)))
        self._state = (a ^ b ^ c ^ d) << 8 | (self._state ^ b) & 0xFF


BORROWED: dict[str, tuple[Function, ...]] = {
    **dict.fromkeys(["Atn", "Cos", "Exp", "Log", "Sgn", "Sin", "Sqr", "Tan"], (number,)),
    **dict.fromkeys(["CBool", "CCur", "Hex", "Oct"], (values.tidied,)),
    **dict.fromkeys(["AscW", "Escape", "StrReverse", "Unescape"], (text,)),
    **dict.fromkeys(["ChrW", "Space"], (whole,)),
    **dict.fromkeys(["FormatCurrency", "FormatNumber", "FormatPercent"], (number, *[whole] * 4)),
    **dict.fromkeys(["GetLocale", "ScriptEngine"], ()),
    **{f"ScriptEngine{part}Version": () for part in ("Build", "Major", "Minor")},
    "Filter": (_array, text, truth, whole),
    "LBound": (_array, whole),
    "Replace": (text, text, text, whole, whole, whole),
    "RGB": (whole, whole, whole),
    "Round": (number, whole),
    "SetLocale": (values.plain,),
    "StrComp": (text, text, whole),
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
    "Asc": lambda value: _first(value).encode(ANSI, "replace")[0],
    "CByte": lambda value: _integer(255 if value is True else value, values.Byte, range(2**8)),
    "CDbl": lambda value: float(number(value)),
    "Chr": _chr,
    "CInt": lambda value: _integer(value, int, values.INTEGER),
    "CLng": lambda value: values.Long(whole(value)),
    "CSng": values.single,
    "CStr": text,
    "Fix": partial(_keeping_type, math.trunc),
    "InStr": _in_str,
    "InStrRev": _in_str_rev,
    "Int": partial(_keeping_type, math.floor),
    "IsArray": lambda value: type(value) is values.Array,
    "IsEmpty": lambda value: _or_itself(value) is EMPTY,
    "IsNull": lambda value: _or_itself(value) is NULL,
    "IsNumeric": _is_numeric,
    "IsObject": values.is_object,
    "Join": lambda items, delimiter=" ": text(delimiter).join(map(text, _array(items))),
    "LCase": _on_text(partial(_each_letter, str.lower)),
    "Left": lambda value, length: _mid(value, 1, length),
    "Len": _on_text(len),
    "LTrim": _on_text(lambda letters: letters.lstrip(" ")),
    "Mid": _mid,
    "Right": _right,
    "RTrim": _on_text(lambda letters: letters.rstrip(" ")),
    "Split": _split,
    "Stop": lambda: None,
    "String": _string,
    "Trim": _on_text(lambda letters: letters.strip(" ")),
    "TypeName": _type_name,
    "UBound": lambda items, dimension=1: _array(items).ubound(whole(dimension)),
    "UCase": _on_text(partial(_each_letter, str.upper)),
    "VarType": lambda value: LIBRARY["VarType"](_or_itself(value)),
}
