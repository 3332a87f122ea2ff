"""An Access table gives the values that Access shows, or a refusal that names the cause."""

import pytest

import jet
from jet import Column
from wintergames.catalog.access import table_as_csv
from wintergames.errors import InputError


def read(tmp_path, data, table="Things", columns=("Value",)):
    (tmp_path / "a.mdb").write_bytes(data)
    return table_as_csv(tmp_path / "a.mdb", table, columns).splitlines()[1:]


def one_column(column, values):
    return jet.database("Things", [column], [[value] for value in values])


@pytest.mark.parametrize(
    ("column", "values"),
    [
        (Column("Value", jet.BYTE), [0, 127, 200, 255]),
        (Column("Value", jet.INTEGER), [-32768, 7]),
        (Column("Value", jet.LONG), [2**31 - 1, -1]),
        (Column("Value", jet.SINGLE), [2.3, 0.1, 20, -1234.567, 16777216]),
        (Column("Value", jet.DOUBLE), [2.3, 0.1 + 0.2]),
        (Column("Value", jet.CURRENCY), ["2.5", "0.0001", "-1200", "0", "922337203685477.5807"]),
        (Column("Value", jet.DECIMAL, 4), ["2.3", "0.005", "-100", "0", "1" * 24 + ".0001"]),
        (Column("Value", jet.DECIMAL, 4, varies=True), ["2.3", "0.005", "-100", "0"]),
        (Column("Value", jet.DECIMAL, 0, varies=True), ["20"]),
        (Column("Value", jet.TEXT), ["Zoë", "山田"]),
    ],
)
def test_each_type_gives_what_was_typed(tmp_path, column, values):
    assert read(tmp_path, one_column(column, values)) == list(map(str, values))


def test_names_match_in_any_case_and_other_columns_do_not_matter(tmp_path):
    columns = [Column("when", jet.DATE), Column("B", jet.YES_NO), Column("a", jet.DOUBLE)]
    data = jet.database("THINGS", columns, [(1.0, True, 1e-7), (2.0, False, None)])
    assert read(tmp_path, data, columns=["A", "b"]) == ["0.0000001,Yes", ",No"]


NUMBERS = one_column(Column("Value", jet.LONG), [1, 2])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (one_column(Column("Value", jet.DATE), [1.0]), "column Value is not text, a number"),
        (one_column(Column("Other", jet.LONG), [1]), "no column Value"),
        (jet.database("Others", [Column("Value", jet.LONG)], []), "no table Things"),
        (NUMBERS[: -jet.PAGE], "0 of 2 rows"),
        (NUMBERS[: 3 * jet.PAGE], "damaged"),
        (b"ID,Value\n", "not an Access file"),
    ],
    ids=["a date", "no column", "no table", "rows cut off", "catalog cut off", "text"],
)
def test_what_cannot_be_read_is_refused(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)


def test_run_gives_an_access_file_the_answer_of_its_csv(kit):
    names = ["ID", "Customer", "Length", "Width", "Depth", "Slope", "SStart", "SEnd"]
    types = [jet.LONG, jet.TEXT, jet.BYTE, jet.CURRENCY, jet.SINGLE, jet.YES_NO]
    types += [jet.DECIMAL, jet.DOUBLE]
    columns = [Column(name, type, scale=2) for name, type in zip(names, types, strict=True)]
    rows = [(1, "Ames", 200, 4, 2.3, False, 0, 0), (2, "Bell", 10, 5, 0, True, "1.5", 2.5)]
    (kit.folder / "pools.MDB").write_bytes(jet.database("SwimmingPool", columns, rows))
    text = f"{','.join(names)}\n1,Ames,200,4,2.3,No,0,0\n2,Bell,10,5,0,Yes,1.5,2.5\n"
    answer = kit("run", "pool-party", "--input", "pools.MDB").stdout
    assert "1840000" in answer
    assert answer == kit("run", "pool-party", stdin=text.encode()).stdout
