"""VBScript's operators. Each tries plain numbers first, since scripts spend their time there."""

import operator
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from math import inf, pow

from .date_functions import from_serial
from .script_errors import Fault
from .values import (
    EMPTY,
    INTEGER,
    LONG,
    NULL,
    NUMBERS,
    Function,
    Long,
    Single,
    Value,
    is_object,
    number,
    plain,
    single,
    text,
    whole,
)

LARGEST_SINGLE = 3.402823e38


def _fitted(result: Value) -> Value:
    """A sum or product that is too large for a Long becomes a Double."""
    if type(result) is int:
        return result if result in LONG else float(result)
    if type(result) is Decimal:
        return round(result, 4)
    if abs(result) == inf:
        raise Fault.OVERFLOW.error()
    return result


def _fits_single(value: Value) -> bool:
    """With a Long or a Double, a Single is widened."""
    kind = type(value)
    return kind is Single or (kind is not Long and isinstance(value, int) and value in INTEGER)


def _arithmetic(calculate: Function, *, keeps_single: bool = True) -> Function:
    """Any operand that is not a number is converted. Null gives Null."""

    def operate(a: Value, b: Value) -> Value:
        if type(a) not in NUMBERS or type(b) not in NUMBERS:
            if plain(a) is NULL or plain(b) is NULL:
                return NULL
            a, b = number(a), number(b)
            if Decimal in (type(a), type(b)):
                a, b = Decimal(str(a)), Decimal(str(b))
        result = calculate(a, b)
        if type(result) is int and result in LONG:
            return result
        if (type(a) is Single and _fits_single(b)) or (type(b) is Single and _fits_single(a)):
            return single(result) if keeps_single and abs(result) < LARGEST_SINGLE else result
        return _fitted(result)

    return operate


def _divide(a: Value, b: Value) -> float:
    if a == b == 0:
        raise Fault.OVERFLOW.error()
    return float(a) / float(b)


def _quotient(a: Value, b: Value) -> int:
    return int(whole(a) / whole(b))


def _remainder(a: Value, b: Value) -> int:
    dividend, divisor = whole(a), abs(whole(b))
    return dividend % divisor if dividend >= 0 else -(-dividend % divisor)


_sum, _difference = _arithmetic(operator.add), _arithmetic(operator.sub)


def _add(a: Value, b: Value) -> Value:
    if type(a) is int and type(b) is int and a + b in LONG:
        return a + b
    a, b = plain(a), plain(b)
    if str in (type(a), type(b)) and all(type(x) is str or x is EMPTY for x in (a, b)):
        return text(a) + text(b)
    total = _sum(a, b)
    return from_serial(total) if datetime in (type(a), type(b)) and total is not NULL else total


def _subtract(a: Value, b: Value) -> Value:
    result = _difference(a, b)
    is_date = (type(a) is datetime) != (type(b) is datetime) and result is not NULL
    return from_serial(result) if is_date else result


def _concatenate(a: Value, b: Value) -> Value:
    if a is NULL:
        return NULL if b is NULL else text(b)
    return text(a) if b is NULL else text(a) + text(b)


def _comparison(compare: Callable[[Value, Value], bool]) -> Function:
    def operate(a: Value, b: Value) -> Value:
        if (type(a) in NUMBERS and type(b) in NUMBERS) or type(a) is type(b) is str:
            return compare(a, b)
        a, b = plain(a), plain(b)
        if a is NULL or b is NULL:
            return NULL
        if type(a) is not str and type(b) is not str:
            return compare(float(number(a)), float(number(b)))
        if type(a) is type(b) or a is EMPTY or b is EMPTY:
            return compare(text(a), text(b))
        return compare(type(a) is str, type(b) is str)  # Any number is less than any text.

    return operate


def _bits(value: Value) -> int:
    if type(value) is str and value.lower() in ("true", "false"):
        return -(value.lower() == "true")
    return whole(value)


def _logic(combine: Callable[[int, int], int]) -> Function:
    def operate(a: Value, b: Value) -> Value:
        if type(a) is type(b) is bool:
            return combine(-a, -b) != 0
        if a is NULL or b is NULL:  # The result is known if it does not depend on the Null.
            low, high = (operate(*(x if y is NULL else y for y in (a, b))) for x in (False, True))
            return low if low == high else NULL
        return combine(_bits(a), _bits(b))

    return operate


def _not(value: Value) -> Value:
    if type(value) is bool:
        return not value
    return NULL if value is NULL else ~_bits(value)


def _is(a: Value, b: Value) -> bool:
    if not (is_object(a) and is_object(b)):
        raise Fault.OBJECT_REQUIRED.error()
    return a is b


OPERATORS: dict[str, Function] = {
    "+": _add,
    "-": _subtract,
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(_divide),
    "\\": _arithmetic(_quotient),
    "MOD": _arithmetic(_remainder),
    "^": _arithmetic(pow, keeps_single=False),
    "&": _concatenate,
    "=": _comparison(operator.eq),
    "<>": _comparison(operator.ne),
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "IS": _is,
    "AND": _logic(operator.and_),
    "OR": _logic(operator.or_),
    "XOR": _logic(operator.xor),
    "EQV": _logic(lambda a, b: ~(a ^ b)),
    "IMP": _logic(lambda a, b: ~a | b),
    "- x": lambda value: _subtract(0, value),
    "NOT x": _not,
}
