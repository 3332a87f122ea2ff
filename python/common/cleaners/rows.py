"""Cleaners for the input that has a record on each line."""

from common.errors import quote
from common.exact import python_only
from common.layouts import PEOPLE, POOLS, SKATERS, SONGS
from common.numbers import parse_metres, parse_playing_time, parse_whole
from common.records import parse_ascii_name, parse_yes_or_no, read_ballots, read_orders, read_teams
from common.registry import read_value_names
from common.tables import as_csv, each_row, require_filled
from common.text import Field, require_distinct

MEDALS = 3
MOST_SONGS = 500


def clean_orders() -> None:
    """Clean the orders of `coffee-break`."""
    print("Office 1")  # Which office ordered a drink does not matter.
    for drink, count in read_orders(("Espresso", "Latte", "Cappuccino"), most=1_000_000):
        print(drink, count)


def clean_skaters() -> None:
    """Print each skater's name and seven scores."""
    count = 0
    for row in each_row(SKATERS):
        count += 1
        name, *scores = row.fields()
        if "," in require_filled(name, "a name"):
            python_only(name.where(), "a name with a comma")
        print(name.text, *(parse_whole(score, 0, 100, "a score") for score in scores), sep=",")
    if count < MEDALS:
        raise row.line.error(f"expected at least {MEDALS} skaters, found {count}")


def clean_people() -> None:
    """Print each person of `whats-in-a-name` as `Last, First`."""
    for row in each_row(PEOPLE):
        print(*map(parse_ascii_name, row.fields()), sep=", ")


def clean_teams() -> None:
    """Print the teams of `play-ball`, one to a line."""
    teams = read_teams()
    for team in teams:
        if "vs." in team.text:
            raise team.unexpected("a team's name without 'vs.'")
    names = [team.text for team in teams]
    require_distinct(teams, names, "team")
    print(*names, sep="\n")


def clean_fonts() -> None:
    """Print the registry export of `true-type` with every value empty. Only the names matter."""
    print("Windows Registry Editor Version 5.00\n")
    print(r"[HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts]")
    for name in read_value_names():
        escaped = name.replace("\\", "\\\\").replace('"', '\\"')
        print(f'"{escaped or "(Default)"}"=""')


def clean_pools() -> None:
    """Print the table of `pool-party` with the statement's header, and number its rows afresh."""
    print("ID,Customer,Length,Width,Depth,Slope,SStart,SEnd")
    for number, row in enumerate(each_row(POOLS), start=1):
        _, customer, length, width, depth, slope, start, end = row.fields()
        if parse_yes_or_no(slope):
            depths = [_clean_unused_size(depth), "Yes", _clean_size(start), _clean_size(end)]
        else:
            depths = [_clean_size(depth), "No", _clean_unused_size(start), _clean_unused_size(end)]
        name = require_filled(customer, "a customer")
        print(as_csv([str(number), name, _clean_size(length), _clean_size(width), *depths]))


def _clean_size(cell: Field) -> str:
    """Return a size in metres, with a decimal point only if it is not whole."""
    numerator, denominator = parse_metres(cell, high=1000)
    units, decimals = divmod(numerator, denominator)
    if not decimals:
        return str(units)
    python_only(cell.where(), f"a size that is not whole metres, like {quote(cell.text)}")
    places = len(str(denominator)) - 1
    return f"{units}.{decimals:0{places}}"


def _clean_unused_size(cell: Field) -> str:
    """Return 0 for a size that the pool does not use. Text that is no size is still refused."""
    if cell.text:
        parse_metres(cell, high=1000)
    return "0"


def clean_ballots() -> None:
    """Print the ballots of `instant-runoff`, one to a line."""
    ballots = read_ballots()
    candidates = {name for ballot in ballots for name in ballot}
    for name in sorted(candidates):
        if "," in name:
            python_only(quote(name), "a name with a comma")
    for ballot in ballots:
        print(as_csv(ballot))


def clean_songs() -> None:
    """Print each song of `beautiful-music` as `artist,title,m:ss`."""
    lines, songs = [], []
    spellings: dict[str, str] = {}
    for row in each_row(SONGS):
        artist, title, time = row.fields()
        if "\t" in artist.text + title.text:
            raise row.line.error("a tab inside a cell would break the playlist's columns")
        names = [require_filled(artist, "an artist"), require_filled(title, "a title")]
        minutes, seconds = divmod(parse_playing_time(time), 60)
        if spellings.setdefault(artist.text.lower(), artist.text) != artist.text:
            python_only(artist.where(), "one artist in two letter cases")
        if "İ" in artist.text:  # Languages disagree about its lower case.
            python_only(artist.where(), "an artist with the letter İ")
        lines.append(row.line)
        songs.append((artist.text.lower(), title.text))
        if len(songs) > MOST_SONGS:
            raise row.line.error(f"expected at most {MOST_SONGS} songs, found more")
        print(as_csv([*names, f"{minutes}:{seconds:02}"]))
    require_distinct(lines, songs, "song")
