"""Writes a small Access 2000 file (Jet 4): a catalog and one table, with no index or free list."""

import struct
from dataclasses import dataclass
from decimal import Decimal

PAGE = 4096
YES_NO, BYTE, INTEGER, LONG, CURRENCY, SINGLE, DOUBLE, DATE = range(1, 9)
TEXT, DECIMAL = 10, 16
FORMATS = {BYTE: "B", INTEGER: "h", LONG: "i", SINGLE: "f", DOUBLE: "d", DATE: "d"}


@dataclass
class Column:
    name: str
    type: int
    scale: int = 0
    varies: bool = False
    """Access stores a text, and some numbers, after the values of fixed length."""

    def __post_init__(self):
        self.varies = self.varies or self.type == TEXT

    def pack(self, value):
        if self.type == TEXT:
            return (value or "").encode("utf-16-le")
        if self.type == CURRENCY:
            return struct.pack("<q", int(Decimal(value or 0) * 10_000))
        if self.type == DECIMAL:
            digits = int(Decimal(value or 0).scaleb(self.scale))
            words = struct.unpack(">4I", abs(digits).to_bytes(16))
            return struct.pack("<B4I", 0x80 * (digits < 0), *words)
        return b"" if self.type == YES_NO else struct.pack("<" + FORMATS[self.type], value or 0)


def _definition(columns, rows):
    varying = sum(column.varies for column in columns)
    page = struct.pack("<BB14xI20x", 2, 1, rows)
    page += struct.pack("<BHHH16x", 0x4E, len(columns), varying, len(columns))
    offset = place = 0
    for number, column in enumerate(columns):
        size = len(column.pack(None))
        page += struct.pack("<B4xHHHBB2x", column.type, number, place, number, 28, column.scale)
        page += struct.pack("<B5xHH", 2 if column.varies else 3, offset, size)
        offset, place = (offset, place + 1) if column.varies else (offset + size, place)
    for column in columns:
        name = column.name.encode("utf-16-le")
        page += struct.pack("<H", len(name)) + name
    return page


def _record(columns, row):
    cells = list(zip(columns, row, strict=True))
    record = struct.pack("<H", len(columns))
    record += b"".join(column.pack(value) for column, value in cells if not column.varies)
    offsets = [len(record)]
    for column, value in cells:
        if column.varies:
            record += column.pack(value)
            offsets.append(len(record))
    record += struct.pack(f"<{len(offsets) + 1}H", *reversed(offsets), len(offsets) - 1)
    present = sum(1 << i for i, value in enumerate(row) if value is not None and value is not False)
    return record + present.to_bytes((len(columns) + 7) // 8, "little")


def _data(definition_page, columns, rows):
    """Records fill a page from its end."""
    body, offsets = b"", []
    for row in rows:
        body = _record(columns, row) + body
        offsets.append(PAGE - len(body))
    head = struct.pack(f"<BB2xI4xH{len(rows)}H", 1, 1, definition_page, len(rows), *offsets)
    return head + body.rjust(PAGE - len(head), b"\0")


def database(table, columns, rows):
    """The last page holds the rows."""
    catalog = [Column("Id", LONG), Column("Name", TEXT)]
    catalog += [Column("Type", INTEGER), Column("Flags", LONG)]
    catalog += [Column("LvProp", TEXT)]
    objects = [(2, "MSysObjects", 1, -(2**31), None), (4, table, 1, 0, None)]
    pages = [
        b"\0\1\0\0Standard Jet DB\0\1",
        b"",
        _definition(catalog, len(objects)),
        _data(2, catalog, objects),
        _definition(columns, len(rows)),
        _data(4, columns, rows),
    ]
    return b"".join(page.ljust(PAGE, b"\0") for page in pages)
