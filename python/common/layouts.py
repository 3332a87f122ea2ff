"""Describes each kind of input, so that its columns can be found and its data told from a title."""

from typing import NamedTuple

from common.ranks import CHOICE, RANK


class Layout(NamedTuple):
    """The shape of one kind of table or list.

    Attributes:
        row: What one row holds, for messages.
        data: A pattern, in any letter case. A line that contains it is data, and is never skipped.
        labels: A pattern for a header's cell, in lower case and without spaces or punctuation. A
            row of only such cells is a header, even if it does not say which column is which.
        width: The number of cells in a row, or 0 if that varies.
        columns: The names of each column, as `Name|Alias`. A header can reorder these columns.
        valid_line: A pattern for a line in the statement's form, if a header can match it too.
        has_numbers: Whether every row has numbers beside other cells, so that mere text is no row.
        has_header: Whether the statement asks for a header.
        may_be_empty: Whether the statement allows an input with no rows.
        never_extra: A pattern for the labels that are refused as extra columns, like `Judge 8`.
        is_ranked: Whether the rows are ballots, whose header may number the columns.
        optional_cells: How many cells at the end of a row may be empty.
    """

    row: str
    data: str
    labels: str = ""
    width: int = 0
    columns: tuple[str, ...] = ()
    valid_line: str = ""
    has_numbers: bool = False
    has_header: bool = False
    may_be_empty: bool = False
    never_extra: str = ""
    is_ranked: bool = False
    optional_cells: int = 0


SEVERAL_NUMBERS = r'\d[\s,;|"]+\d+[\s,;|"]+\d'
SEVERAL_NAMES = r'[^\W\d_][.\s"]*[,;|\t][\s",;|]*[^\W\d_]'
ONE_WORD = r'^[\s",;|]*[\w.-]+[\s",;|]*$'
UNLESS_A_COMMENT = "^(?!# ?[a-z]).*"
# Three parts of an IP address can pass for a date, which is removed before the search for data.
PART_OF_AN_ADDRESS = r"\.\d|\d\."
ADDRESS_COLUMN = "IP|IPAddress|IPv4Address|Address"
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
LATIN_NAME = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f.' -])*+(?<! )"
ASCII_NAME = r"[A-Za-z](?: ?[A-Za-z.'-])*+"

VALUES = Layout(
    row="values",
    labels=r"((random|phone)?number|value|count|limit|n|die|dice|throw|roll|code|multiplier|digit"
    r"|today|target|(start|target)?date|month|year)s?\d*",
    data=rf"{UNLESS_A_COMMENT}\d",
)
CARDS = Layout(
    row="cards",
    labels=r"(card|hand)s?\d*",
    data=rf"{UNLESS_A_COMMENT}(\d|[♠-♧]|club|diamond|heart|spade|\b[cdhsatjqk]{{2}}\b)",
)
BALLS = Layout(
    row="balls",
    labels=r"(ball|frame|roll|throw)s?\d*",
    data=rf"{UNLESS_A_COMMENT}\d|^[\Wx]+$",
)
ORDERS = Layout(
    row="an office or an order",
    labels="(office|drink|coffee|item|order|count|quantity|qty|number|amount|cup)s?",
    data=r"espresso|latte|cappuccino|^\W*\w+\W+\d{1,3}\W*$|^\W*office\W*\d|^\W*\d",
    width=2,
    has_numbers=True,
)
SKATERS = Layout(
    row="a name and seven scores",
    labels=r"(name|skater|competitor|athlete|judge|score|mark|point)s?\d*|[js]\d+",
    data=SEVERAL_NUMBERS,
    width=8,
    columns=(
        "Name|Skater|SkaterName|FullName|Competitor|Athlete",
        *(
            f"Judge{n}|Judge{n}Score|J{n}|Score{n}|S{n}|Mark{n}|Points{n}|Judge{letter}|{nth}Judge"
            for n, letter, nth in zip("1234567", "ABCDEFG", ORDINALS, strict=True)
        ),
    ),
    never_extra=r"(judge|j|score|s|mark|points)\d+(score)?|judge[a-z]|\d+thjudge",
    has_numbers=True,
)
BALLOTS = Layout(
    row="a ballot",
    labels=rf"({RANK}|last)?{CHOICE}s?\d*|{RANK}|last|(ballot|name)s?\d*",
    data=SEVERAL_NAMES,
    valid_line=f"{LATIN_NAME}(?:,{LATIN_NAME})*+",
    is_ranked=True,
)
POOLS = Layout(
    row="a pool's cells",
    data=SEVERAL_NUMBERS,
    width=8,
    columns=("ID", "Customer|Name", "Length", "Width", "Depth", "Slope", "SStart", "SEnd"),
    has_header=True,
    has_numbers=True,
)
SONGS = Layout(
    row="an artist, a title and a time",
    data=r"\d:\d",
    width=3,
    columns=(
        "Artist|ArtistName|Band|Performer",
        "Title|Song|SongTitle|SongName|Track|TrackName|Name",
        "Time|Length|Duration|Runtime|PlayingTime|MSS|MMSS",
    ),
    may_be_empty=True,
    has_numbers=True,
)
PEOPLE = Layout(
    row="a name such as 'Last, First'",
    labels="(name|fullname|person|president)s?",
    data=SEVERAL_NAMES,
    width=2,
    columns=("Last|LastName|Surname|FamilyName", "First|FirstName|GivenName|Forename"),
    valid_line=f"{ASCII_NAME}, {ASCII_NAME}",
)
NUMERALS = Layout(
    row="Roman numerals",
    labels="(roman|numeral|romannumeral|number)s?",
    data=r"^\W*[ivxlcdm]+\b",
)
TRIPLES = Layout(
    row="three words",
    labels=r"(first|second|third)(word)?|(word|string)s?\d*",
    data=r"^\W*[a-z]+\W+[a-z]+\W+[a-z]+\W*$|\b([a-z]+)\b.*\b\1\b",
    valid_line=r"\W*+[A-Za-z]++(\W++[A-Za-z]++){2}\W*+",
)
SCRAMBLES = Layout(
    row="a scramble",
    labels="scrambles?",
    data=ONE_WORD,
    valid_line="[A-Za-z]+",
)
COMPUTERS = Layout(
    row="a computer's name",
    labels="((computer|server|host)(name)?|name)s?",
    data=rf"{ONE_WORD}|{UNLESS_A_COMMENT}\d",
    valid_line="[a-z0-9-]+",
)
DISKS = Layout(
    row="a drive, a type, a size and the free bytes",
    data=r'\b[a-z]:|\d[,;|\t"]+\d',
    width=4,
    columns=("Drive|DeviceID|DriveLetter", "Type|DriveType", "Size", "Free|FreeSpace"),
    has_header=True,
    may_be_empty=True,
    optional_cells=2,
    has_numbers=True,
)
SUBNET = Layout(
    row="a subnet",
    labels="subnet|network",
    data=r"\d\.\d+\.\d+\.\d|\d/",
    has_numbers=True,
)
REPLIES = Layout(
    row="an address, a system and a service pack",
    data=PART_OF_AN_ADDRESS,
    width=3,
    columns=(ADDRESS_COLUMN, "OS|OperatingSystem|System", "ServicePack|SP"),
    has_header=True,
    may_be_empty=True,
    optional_cells=1,
)
SERVERS = Layout(
    row="a server, its address and four items",
    data=PART_OF_AN_ADDRESS,
    width=6,
    columns=(
        "Server|ServerName|Name|Computer|ComputerName",
        ADDRESS_COLUMN,
        *(f"{item}|Monitor{item}" for item in ("CPU", "RAM", "Disk", "Network")),
    ),
    has_header=True,
    optional_cells=4,
    has_numbers=True,
)
FILES = Layout(
    row="a path, a size, a time and a hash",
    data=r"[0-9a-f]{32}|[^\W\d][/\\]",
    width=4,
    columns=("Path", "Size|Length", "Modified|LastWriteTimeUtc", "SHA256|Hash"),
    has_header=True,
    may_be_empty=True,
    has_numbers=True,
)
