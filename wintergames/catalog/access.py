"""A table of an Access file, as CSV."""

import csv
import io
import logging
import struct
from collections.abc import Callable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from wintergames.errors import InputError

ADVICE = "Export the table from Access as CSV, and use that."


def _single(value: float) -> Decimal:
    """Return the shortest number that Access stores as these 32 bits: 2.3, not 2.2999999523."""
    for digits in range(1, 9):
        short = f"{value:.{digits}g}"
        if struct.unpack("f", struct.pack("f", float(short)))[0] == value:
            return Decimal(short)
    return Decimal(f"{value:.9g}")


def _decimal(value: bytes | str, scale: int) -> Decimal:
    if isinstance(value, str):  # The library has read the digits, but may misplace the point.
        return _scaled(int(value.replace(".", "")), scale)
    negative, *words = struct.unpack("<B4I", value)
    digits = int.from_bytes(struct.pack(">4I", *words))
    return _scaled(-digits if negative else digits, scale)


def _scaled(digits: int, places: int) -> Decimal:
    """Return `digits` with `places` decimal places, less any trailing zeros among those."""
    while places and digits % 10 == 0:
        digits, places = digits // 10, places - 1
    return Decimal(f"{digits}e-{places}")


# These convert a value from access-parser to what Access shows, by the number of the column's type.
VALUES: dict[int, Callable[[Any, Any], object]] = {
    1: lambda value, _: "Yes" if value else "No",
    2: lambda value, _: value % 256,  # Byte, which has no sign
    3: lambda value, _: value,  # Integer
    4: lambda value, _: value,  # Long Integer
    5: lambda value, _: _scaled(value, 4),  # Currency
    6: lambda value, _: _single(value),
    7: lambda value, _: Decimal(repr(value)),  # Double
    10: lambda value, _: value,  # Short Text
    12: lambda value, _: value,  # Long Text
    16: lambda value, column: _decimal(value, column.various.scale),
}


def _cell(stored: object, column: Any) -> str:
    value = "" if stored is None else VALUES[column.type](stored, column)
    if isinstance(value, bytes):
        raise ValueError("the library could not read a text")
    return f"{value:f}" if isinstance(value, Decimal) else str(value)


def _columns(path: Path, table: Any, names: Sequence[str]) -> list[Any]:
    """Return the definitions of the named columns. Raise InputError if one cannot be read."""
    by_name = {column.col_name_str.lower(): column for column in table.columns.values()}
    for name in names:
        if name.lower() not in by_name:
            raise InputError(f"{path}: the table has no column {name}.")
        if by_name[name.lower()].type not in VALUES:
            raise InputError(f"{path}: the column {name} is not text, a number or Yes/No. {ADVICE}")
    wanted = [by_name[name.lower()] for name in names]
    # The library locates a text by counting columns, which goes wrong after a column has been
    # deleted or moved.
    varying = [c for _, c in sorted(table.columns.items()) if not c.column_flags.fixed_length]
    for place, column in enumerate(varying):
        if column in wanted and column.variable_column_number != place:
            raise InputError(f"{path}: the column {column.col_name_str} cannot be read. {ADVICE}")
    return wanted


def _rows(path: Path, table_name: str, column_names: Sequence[str]) -> list[tuple[str, ...]]:
    """Read the named columns of a table, as Access would show their cells."""
    from access_parser import AccessParser

    database = AccessParser(str(path))
    database.extra_props = {}  # With a column's display format, the library rounds its Currency.
    names = {name.lower(): name for name in database.catalog}
    if table_name.lower() not in names:
        raise InputError(f"{path} has no table {table_name}.")
    table = database.get_table(names[table_name.lower()])
    columns = _columns(path, table, column_names)
    stored = table.parse()
    cells = [[_cell(value, c) for value in stored[c.col_name_str]] for c in columns]
    for name, values in zip(column_names, cells, strict=True):
        if len(values) != table.table_header.number_of_rows:  # The library skips damaged rows.
            raise InputError(
                f"{path}: the column {name} can be read in {len(values):,} of "
                f"{table.table_header.number_of_rows:,} rows. {ADVICE}"
            )
    return list(zip(*cells, strict=True))


def table_as_csv(path: Path, table: str, columns: Sequence[str]) -> str:
    """Return `columns` of `table` as CSV with a header. As in Access, names ignore letter case."""
    logging.getLogger("access_parser").setLevel(logging.CRITICAL)
    try:
        rows = _rows(path, table, columns)
    except (InputError, OSError):
        raise
    except Exception as error:  # The library has no error type of its own.
        raise InputError(f"{path} is not an Access file, or is damaged or encrypted.") from error
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([columns, *rows])
    return text.getvalue()
