"""VBScript's values, which are asppy's, and how one kind converts to another."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

import ASPPY
from ASPPY import vb_builtins, vb_builtins_stub, vb_constants, vb_datetime, vb_runtime
from ASPPY.server_object import ScriptingDictionary
from ASPPY.vm import interpreter as vm
from ASPPY.vm.values import VBArray, VBEmpty, VBNothing, VBNull

from .script_errors import Fault

Value = Any  # A built-in function gets None for an argument that the script left out.
Function = Callable[..., Value]

VERSION = f"asppy {ASPPY.__version__}"
US_ENGLISH = 1033
vb_runtime.vbs_set_lcid(US_ENGLISH)
# asppy's count of a month's days overflows in December 9999.
vb_datetime._days_in_month = lambda year, month: monthrange(year, month)[1]

EMPTY, NULL, NOTHING = VBEmpty, VBNull, VBNothing
Array, Dictionary = VBArray, ScriptingDictionary
Dictionary.__vbs_typename__ = lambda _: "Dictionary"  # Else TypeName loads asppy's slow ADO.
Byte, Long, Single = vb_runtime.VBByte, vb_runtime.VBLong, vb_runtime.VBSingle
NUMBERS = frozenset({int, float, Byte, Long, Single})
SCALARS = NUMBERS | {str, bool, datetime, Decimal}
INTEGER = range(-(2**15), 2**15)  # A plain int is an Integer within this, and else a Long.
CONSTANTS = {name: value for name, value in vars(vb_constants).items() if name.startswith("vb")}
# These are asppy's built-in functions, by name.
LIBRARY = vars(vb_builtins_stub) | vars(vb_datetime) | vars(vb_builtins)
LOOSE_NUMERAL = re.compile(r"(?i)\s*([-+(]?)\$?([\d.,]+(?:[de][-+]?\d+)?)([-+)]?)\s*")
SIGNS = {"": "", "+": "", "-": "-", "()": "-"}


class HostObject:
    """An object that scripts can use. They see its capitalised members, in any letter case."""

    lacks: Sequence[str] = ()  # Members that it has on Windows, and not here.
    default_member = ""  # What stands for the object where a value is needed.
    type_name = ""  # What TypeName gives, if not the name of the class.

    def __vbs_typename__(self) -> str:
        return self.type_name or type(self).__name__


class Collection(HostObject):
    """A list that scripts can count, index and walk with For Each."""

    def __init__(self, items: Iterable[Value]) -> None:
        self._items = list(items)
        self.Count = self.Length = len(self._items)

    def __iter__(self) -> Iterator[Value]:
        return iter(self._items)

    def Item(self, index: Value) -> Value:  # noqa: N802
        if whole(index) < 0:
            raise Fault.SUBSCRIPT.error()
        return self._items[whole(index)]


class ProcedureReference(HostObject):
    """The result of GetRef. `call` takes the arguments' nodes, so they can pass by reference."""

    type_name, default_member = "Object", "result"
    result = property(lambda self: self.call([]))

    def __init__(self, call: Function) -> None:
        self.call = call


def is_object(value: Value) -> bool:
    return not (type(value) in SCALARS or type(value) is Array or value in (EMPTY, NULL))


def plain(value: Value) -> Value:
    """Return an object's default property, or `value` itself if it is not an object."""
    if type(value) in SCALARS or not is_object(value):
        return value
    if isinstance(value, HostObject):
        return plain(getattr(value, value.default_member))  # With none, this is error 438.
    if type(value) is vm.VBClassInstance:
        return plain(value._interp_ref()._apply(value, [], ""))
    raise (Fault.ARGUMENT_COUNT if type(value) is Dictionary else Fault.OBJECT_NOT_SET).error()


def scalar(value: Value) -> Value:
    """Return the plain value, and raise if it is Null or an array."""
    value = plain(value)
    if value is NULL:
        raise Fault.NULL.error()
    if type(value) is Array:
        raise Fault.TYPE_MISMATCH.error()
    return value


def _format_float(value: float, digits: int) -> str:
    """Format `value` with `digits` significant digits, as VBScript does.

    An exponent appears only if more than `digits` places are needed on a side of the point.
    """
    rounded = f"{value or 0:.{digits}G}"
    if abs(value) >= 0.1:
        return rounded
    shortest = Decimal(rounded)
    in_full = f"{shortest:f}"
    if len(in_full.partition(".")[2]) <= digits:
        return in_full
    mantissa, exponent = f"{shortest:E}".split("E")
    return f"{mantissa}E{int(exponent):03}"


def with_usual_numeral(value: Value) -> Value:
    """Return the plain value, with a numeral like `$5`, `(5)`, `5-` or `1d2` spelled as usual."""
    value = plain(value)
    found = type(value) is str and LOOSE_NUMERAL.fullmatch(value)
    if not found or (sign := SIGNS.get(found[1] + found[3])) is None:
        return value
    return sign + found[2].lower().replace("d", "e")


def text(value: Value) -> str:
    """Convert `value` to a string, as CStr does."""
    if type(value) is str:
        return value
    if type(value) is int or type(value) is Long:
        return str(value)
    if isinstance(value := scalar(value), float):
        digits = 7 if type(value) is Single else 15
        return _format_float(value, digits).replace(".", vb_runtime._decimal_sep())
    return str(vb_runtime.vbs_cstr(value))


def number(value: Value) -> Value:
    """Convert `value` to an int, a float or a Decimal, which is Currency. Text gives a Double."""
    if type(value) in NUMBERS or type(value) is Decimal:
        return value
    value = scalar(value)
    if type(value) is not str:
        return vb_builtins._to_number(value)
    is_digits = value.isascii() and value.isdigit()
    return float(value if is_digits else vb_builtins._to_number(with_usual_numeral(value)))


def single(value: Value) -> Value:
    """Convert `value` to a Single."""
    return LIBRARY["CSng"](number(value))


def whole(value: Value) -> int:
    """Convert `value` to a Long. Halves round to the even neighbour."""
    rounded: int = value if type(value) is int else round(number(value))
    if not -(2**31) <= rounded < 2**31:  # Comparing is faster than `in range(...)`.
        raise Fault.OVERFLOW.error()
    return rounded


def bits(value: Value) -> Value:
    """Convert `value` to a Boolean, a Byte, an Integer or a Long, for logic, Hex and Oct."""
    if type(value) is int:
        return value if -(2**15) <= value < 2**15 else Long(value)
    if type(value) in (Long, bool, Byte) or value is NULL:
        return value
    return bits(plain(value)) if is_object(value) else Long(whole(value))


def truth(value: Value) -> bool:
    """Convert `value` to a Boolean, as If does. Null counts as false."""
    return value if type(value) is bool else bool(vm._try_truthy(plain(value)))


def array_of(values: Iterable[Value]) -> Value:
    array = Array(-1, dynamic=True)
    array._items = list(values)
    array._ubs = [len(array._items) - 1]
    return array


def copied(value: Value) -> Value:
    """Return a deep copy of an array, since assigning one copies it, or else `value` itself."""
    if type(value) is not Array:
        return value
    copy = Array([-1], allocated=value._allocated, dynamic=True)
    copy._ubs, copy._dims = value._ubs, value._dims
    copy._items = [copied(item) if type(item) is Array else item for item in value._items]
    return copy
