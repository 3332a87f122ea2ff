"""VBScript's operators. Each tries plain numbers first, since scripts spend their time there."""

import operator
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from math import inf, pow

from . import values
from .date_functions import from_serial
from .script_errors import Fault
from .values import EMPTY, NULL, NUMBERS, Byte, Function, Long, Single, Value, plain, text, whole

LARGEST_SINGLE = 3.402823e38
NARROW = frozenset({int, Byte})  # With any other operand, a whole result is a Long.
WHOLE = frozenset({int, Long})


def _fits_single(value: Value) -> bool:
    """Whether arithmetic with a Single gives a Single. A Long or a Double makes it a Double."""
    return type(value) in (Single, Byte) or (type(value) is int and value in values.INTEGER)


def _arithmetic(calculate: Function, *, single_limit: float = LARGEST_SINGLE) -> Function:
    """Return an operator that applies `calculate` by VBScript's rules for types and overflow.

    Null gives Null. A result that would be a Single is a Double from `single_limit` up.
    """

    def operate(a: Value, b: Value) -> Value:
        if type(a) not in NUMBERS or type(b) not in NUMBERS:
            if plain(a) is NULL or plain(b) is NULL:
                return NULL
            a, b = values.number(a), values.number(b)
            if Decimal in (type(a), type(b)):
                a, b = Decimal(str(a)), Decimal(str(b))
        result = calculate(a, b)
        if type(result) is int:
            if not -(2**31) <= result < 2**31:
                return float(result)
            return result if type(a) in NARROW and type(b) in NARROW else Long(result)
        if abs(result) == inf:
            raise Fault.OVERFLOW.error()
        if (type(a) is Single and _fits_single(b)) or (type(b) is Single and _fits_single(a)):
            return values.single(result) if abs(result) < single_limit else result
        return round(result, 4) if type(result) is Decimal else result

    return operate


def _divide(a: Value, b: Value) -> float:
    if a == b == 0:
        raise Fault.OVERFLOW.error()
    return float(a) / float(b)


def _remainder(a: Value, b: Value) -> Value:
    """Implement Mod, which rounds its operands first. The result has the sign of `a`."""
    if type(a) not in WHOLE or type(b) not in WHOLE:
        a, b = whole(a), whole(b)
    return a % abs(b) if a >= 0 else -(-a % abs(b))


_sum, _difference = _arithmetic(operator.add), _arithmetic(operator.sub)


def _add(a: Value, b: Value) -> Value:
    """Implement `+`, which joins two texts, moves a date by days, and adds anything else."""
    if type(a) in WHOLE and type(b) in WHOLE and -(2**31) <= (total := a + b) < 2**31:
        return total if type(a) is type(b) is int else Long(total)
    if type(a) in NUMBERS and type(b) in NUMBERS:
        return _sum(a, b)
    a, b = plain(a), plain(b)
    if str in (type(a), type(b)) and all(type(x) is str or x is EMPTY for x in (a, b)):
        return text(a) + text(b)
    total = _sum(a, b)
    return from_serial(total) if datetime in (type(a), type(b)) and total is not NULL else total


def _subtract(a: Value, b: Value) -> Value:
    """Implement `-`. With one date the result is a date, and with two it is a number of days."""
    result = _difference(a, b)
    is_date = (type(a) is datetime) != (type(b) is datetime) and result is not NULL
    return from_serial(result) if is_date else result


def _concatenate(a: Value, b: Value) -> Value:
    if a is NULL:
        return NULL if b is NULL else text(b)
    return text(a) if b is NULL else text(a) + text(b)


def _comparison(compare: Callable[[Value, Value], bool]) -> Function:
    """Return an operator that applies `compare` to two numbers or two texts. Null gives Null."""

    def operate(a: Value, b: Value) -> Value:
        if (type(a) in NUMBERS and type(b) in NUMBERS) or type(a) is type(b) is str:
            return compare(a, b)
        a, b = plain(a), plain(b)
        if a is NULL or b is NULL:
            return NULL
        if type(a) is not str and type(b) is not str:
            return compare(float(values.number(a)), float(values.number(b)))
        if type(a) is type(b) or a is EMPTY or b is EMPTY:
            return compare(text(a), text(b))
        return compare(type(a) is str, type(b) is str)  # Any number is less than any text.

    return operate


def _logic_operand(value: Value) -> Value:
    """Convert `value` as `values.bits` does, but take the texts "True" and "False" too."""
    if type(value) is str and value.lower() in ("true", "false"):
        return value.lower() == "true"
    return values.bits(value)


def _logic(combine: Function, with_null: Function = lambda _: NULL) -> Function:
    """Return a logical operator that applies `combine`, and has the wider operand's type.

    When one operand is Null, `with_null` gives the result from the other.
    """

    def operate(a: Value, b: Value) -> Value:
        if type(a) is type(b) is bool:
            return combine(-a, -b) != 0  # VBScript's True is -1.
        if type(a) is not Long or type(b) is not Long:
            a, b = _logic_operand(a), _logic_operand(b)
        if a is NULL or b is NULL:
            return NULL if a is b else with_null(b if a is NULL else a)
        result = combine(-a if type(a) is bool else a, -b if type(b) is bool else b)
        if type(a) is Long or type(b) is Long:
            return Long(result)
        if type(a) is type(b) is Byte:
            return Byte(result & 0xFF)
        return bool(result) if type(a) is type(b) is bool else result

    return operate


_or = _logic(operator.or_, lambda known: known or NULL)
_xor = _logic(operator.xor)
_implies = _logic(lambda a, b: ~a | b)


def _not(value: Value) -> Value:
    if type(value) is bool:
        return not value
    return _xor(value, Byte(0xFF) if type(value) is Byte else True)


def _is(a: Value, b: Value) -> bool:
    if not (values.is_object(a) and values.is_object(b)):
        raise Fault.OBJECT_REQUIRED.error()
    return a is b


OPERATORS: dict[str, Function] = {
    "+": _add,
    "-": _subtract,
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(_divide),
    "\\": _arithmetic(lambda a, b: int(whole(a) / whole(b))),
    "MOD": _arithmetic(_remainder),
    "^": _arithmetic(pow, single_limit=0),
    "&": _concatenate,
    "=": _comparison(operator.eq),
    "<>": _comparison(operator.ne),
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "IS": _is,
    "AND": _logic(operator.and_, lambda known: NULL if known else known),
    "OR": _or,
    "XOR": _xor,
    "EQV": _logic(lambda a, b: ~(a ^ b)),
    "IMP": lambda a, b: _or(_not(a), b) if NULL in (a, b) else _implies(a, b),
}
UNARY_OPERATORS: dict[str, Function] = {"-": lambda value: _subtract(0, value), "NOT": _not}
