"""What each kind of input looks like: enough to tell its data from a title or a header."""

from typing import NamedTuple


class Layout(NamedTuple):
    """The patterns ignore letter case."""

    row: str  # What a row holds, for messages.
    headings: str  # The words that a header is made of.
    data: str  # A line that holds this is data, however damaged, and is never skipped.
    width: int = 0  # The cells in a row, if that is fixed.
    columns: tuple[str, ...] = ()  # Their names, if a header may reorder them: "Name|Alias".
    valid_line: str = ""  # The statement's form, if a title or a header can have that form too.
    has_header: bool = False  # Whether the statement asks for a header.
    may_be_empty: bool = False  # Whether the statement allows an input with no rows.
    never_extra: str = ""  # A column of this name is one too many, and cannot be left out.
    is_ranked: bool = False  # Whether a header may number the columns: `1st choice`.
    optional_cells: int = 0  # How many of a row's last cells may be empty.


SEVERAL_NUMBERS = r'\d[\s,;|"]+\d+[\s,;|"]+\d'
SEVERAL_NAMES = r'[^\W\d_][.\s"]*[,;|\t][\s",;|]*[^\W\d_]'
ONE_WORD_EXCEPT = r'^(?!\W*({})s?\W*$)[\s",;|]*[\w.-]+[\s",;|]*$'
PART_OF_AN_ADDRESS = r"\.\d|\d\."  # The rest may have been taken for a date.
ADDRESS_COLUMN = "IP|IPAddress|IPv4Address|Address"
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
LATIN_NAME = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f.' -])*+(?<! )"
ASCII_NAME = r"[A-Za-z](?: ?[A-Za-z.'-])*+"

VALUES = Layout(
    row="values",
    headings="number|value|random|count|limit|n|card|hand|die|dice|throw|roll|ball|frame|phone"
    "|code|date|today|target|month|year|multiplier|digit",
    data=r"^(?!# ?[a-z]).*\d",  # A digit, except in a comment.
)
ORDERS = Layout(
    row="an office or an order",
    headings="office|drink|coffee|item|order|count|quantity|qty|number|amount|cup",
    data=r"espresso|latte|cappuccino|^\W*\w+\W+\d{1,3}\W*$|^\W*office\W*\d|^\W*\d",
    width=2,
)
SKATERS = Layout(
    row="a name and seven scores",
    headings=r"name|skater|competitor|athlete|judge|score|mark|points|[a-z](?=\d)",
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
)
BALLOTS = Layout(
    row="a ballot",
    headings="first|second|third|fourth|fifth|sixth|last|choice|rank|preference|pref|pick|place"
    r"|vote|ballot|candidate|name|[a-z](?=\d)",
    data=SEVERAL_NAMES,
    valid_line=f"{LATIN_NAME}(?:,{LATIN_NAME})*+",
    is_ranked=True,
)
POOLS = Layout(
    row="a pool's cells",
    headings="pool",
    data=SEVERAL_NUMBERS,
    width=8,
    columns=("ID", "Customer|Name", "Length", "Width", "Depth", "Slope", "SStart", "SEnd"),
    has_header=True,
)
SONGS = Layout(
    row="an artist, a title and a time",
    headings="song|music",
    data=r"\d:\d",
    width=3,
    columns=(
        "Artist|ArtistName|Band|Performer",
        "Title|Song|SongTitle|SongName|Track|TrackName|Name",
        "Time|Length|Duration|Runtime|PlayingTime|MSS|MMSS",
    ),
    may_be_empty=True,
)
PEOPLE = Layout(
    row="a name such as 'Last, First'",
    headings="name|full|person|people|president",
    data=SEVERAL_NAMES,
    width=2,
    columns=("Last|LastName|Surname|FamilyName", "First|FirstName|GivenName|Forename"),
    valid_line=f"{ASCII_NAME}, {ASCII_NAME}",
)
NUMERALS = Layout(
    row="Roman numerals",
    headings="roman|numeral|number",
    data=r"^\W*[ivxlcdm]+\b",
)
TRIPLES = Layout(
    row="three words",
    headings="word|string|first|second|third",
    data=r"^\W*[a-z]+\W+[a-z]+\W+[a-z]+\W*$|\b([a-z]+)\b.*\b\1\b",
    valid_line=r"\W*+[A-Za-z]++(\W++[A-Za-z]++){2}\W*+",
)
SCRAMBLES = Layout(
    row="a scramble",
    headings="scramble",
    data=ONE_WORD_EXCEPT.format("scramble"),
    valid_line="[A-Za-z]+",
)
COMPUTERS = Layout(
    row="a computer's name",
    headings=r"(?:computer|server|host|name)(?!s?\W*\d)",  # `Server01` is a computer.
    data=ONE_WORD_EXCEPT.format("(computer|server|host)?name|computer|server|host"),
    valid_line="[a-z0-9-]+",
)
DISKS = Layout(
    row="a drive, a type, a size and the free bytes",
    headings="disk",
    data=r'\b[a-z]:|\d[,;|\t"]+\d',
    width=4,
    columns=("Drive|DeviceID|DriveLetter", "Type|DriveType", "Size", "Free|FreeSpace"),
    has_header=True,
    may_be_empty=True,
    optional_cells=2,
)
SUBNET = Layout(row="a subnet", headings="subnet|network", data=r"\d\.\d+\.\d+\.\d|\d/")
REPLIES = Layout(
    row="an address, a system and a service pack",
    headings="scan",
    data=PART_OF_AN_ADDRESS,
    width=3,
    columns=(ADDRESS_COLUMN, "OS|OperatingSystem|System", "ServicePack|SP"),
    has_header=True,
    may_be_empty=True,
    optional_cells=1,
)
SERVERS = Layout(
    row="a server, its address and four items",
    headings="monitoring",
    data=PART_OF_AN_ADDRESS,
    width=6,
    columns=(
        "Server|ServerName|Name|Computer|ComputerName",
        ADDRESS_COLUMN,
        *(f"{item}|Monitor{item}" for item in ("CPU", "RAM", "Disk", "Network")),
    ),
    has_header=True,
    optional_cells=4,
)
FILES = Layout(
    row="a path, a size, a time and a hash",
    headings="baseline|footprint",
    data=r"[0-9a-f]{32}|[^\W\d][/\\]",
    width=4,
    columns=("Path", "Size|Length", "Modified|LastWriteTimeUtc", "SHA256|Hash"),
    has_header=True,
    may_be_empty=True,
)
