"""Making Beautiful Music: song lists that barely fill a CD, and an exact checker."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._people import FREE_NAMES, LATIN_NAMES
from wintergames.events._text import as_case
from wintergames.judging.rules import RuleError, Rules

SHORTEST = 75 * 60
LONGEST = 80 * 60
LONGEST_SONG = 999 * 60 + 59
NO_PLAYLIST = "No playlist"


class Song(NamedTuple):
    artist: str
    title: str
    seconds: int


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


_ARTISTS = LATIN_NAMES | st.sampled_from(["Frost, Ida", 'The "Thaw"', "4 Below", "A_Z", "aurora"])
_BANDS = [f"{word} {number}" for number in range(15) for word in ["Thaw", "aurora"]]
_TITLES = FREE_NAMES | st.sampled_from(["North, Then North", '"Cold"', '12" Mix', "3:05"])
_LENGTHS = st.one_of(
    st.integers(1, 10 * 60),
    st.integers(10 * 60, 45 * 60),
    st.integers(1, LONGEST_SONG),
    st.sampled_from([1, 60, SHORTEST - 1, SHORTEST, LONGEST, LONGEST + 1, LONGEST_SONG]),
)


@st.composite
def _borderline_lengths(draw: st.DrawFn) -> list[int]:
    """Some lengths that add up to a limit or just miss it, among a few that get in the way."""
    total = draw(st.sampled_from([SHORTEST, LONGEST] * 2 + [SHORTEST - 1, LONGEST + 1]))
    cuts = draw(st.lists(st.sampled_from(range(7, total, 97)), max_size=5, unique=True))
    parts = [end - start for start, end in pairwise([0, *sorted(cuts), total])]
    decoys = draw(st.lists(st.integers(41 * 60, SHORTEST - 1), max_size=2))
    return draw(st.permutations(parts + decoys))


@st.composite
def _csv_line(draw: st.DrawFn, cells: list[str]) -> str:
    quote_all = draw(st.booleans())
    return ",".join(
        '"' + cell.replace('"', '""') + '"' if quote_all or "," in cell or '"' in cell else cell
        for cell in cells
    )


@st.composite
def _short_lists(draw: st.DrawFn) -> list[str]:
    artists = draw(st.lists(_ARTISTS, min_size=1, max_size=6, unique_by=str.lower))
    lengths = draw(st.lists(_LENGTHS, max_size=15) | _borderline_lengths())
    # Keyed by artist and title, so that no artist has a title twice.
    songs = {(draw(st.sampled_from(artists)), draw(_TITLES)): seconds for seconds in lengths}
    return [draw(_csv_line([*song, _clock(seconds)])) for song, seconds in songs.items()]


@st.composite
def _long_lists(draw: st.DrawFn) -> list[str]:
    """Songs of everyday length, too many to try every choice."""
    artists = draw(st.integers(1, len(_BANDS)))
    lengths = draw(st.lists(st.integers(2 * 60, 6 * 60), min_size=1, max_size=7))
    return [
        f"{_BANDS[number % artists]},Song {number},{_clock(lengths[number % len(lengths)])}"
        for number in range(draw(st.integers(16, 60) | st.integers(16, 500)))
    ]


def _songs_by_line(text: str) -> dict[str, Song]:
    """Each song, under the line that names it in a playlist."""
    songs = {}
    for artist, title, length in csv.reader(io.StringIO(text)):
        minutes, seconds = map(int, length.split(":"))
        songs[f"{artist}\t{title}\t{length}"] = Song(artist, title, minutes * 60 + seconds)
    return songs


def _playlist_exists(songs: Iterable[Song]) -> bool:
    lengths_by_artist = defaultdict(list)
    for song in songs:
        lengths_by_artist[song.artist].append(song.seconds)
    # Sets of totals, as bits: bit t is set if some choice lasts t seconds.
    fitting = (1 << (LONGEST + 1)) - 1
    totals = 1
    for lengths in lengths_by_artist.values():
        with_one = with_two = 0
        for seconds in lengths:
            with_two |= (with_one << seconds) & fitting
            with_one |= (totals << seconds) & fitting
        totals |= with_one | with_two
    return totals >> SHORTEST != 0


def _chosen_songs(lines: list[str], songs: Mapping[str, Song]) -> list[Song]:
    chosen = []
    for number, line in enumerate(lines, start=1):
        if line not in songs:
            raise RuleError(
                "unknown song",
                f"Line {number} is not a listed song's artist, title and m:ss "
                f"with tabs between: {line!r}.",
            )
        if songs[line] in chosen:
            raise RuleError("repeated song", f"Line {number} repeats {songs[line].title!r}.")
        chosen.append(songs[line])
    return chosen


def _check_artists(artists: list[str]) -> None:
    for artist, count in Counter(artists).items():
        if count > 2:
            raise RuleError("two an artist", f"{artist!r} has {count} songs, and may have two.")
    for number, (above, artist) in enumerate(pairwise(artists), start=2):
        if artist.lower() < above.lower():
            raise RuleError("order", f"{artist!r} on line {number} sorts before {above!r}.")


def _check_total(seconds: int, last_line: str) -> None:
    total = _clock(seconds)
    if seconds < SHORTEST:
        raise RuleError("too short", f"The songs last {total}, which is under 75:00.")
    if seconds > LONGEST:
        raise RuleError("too long", f"The songs last {total}, which is over 80:00.")
    expected = f"Total music time: {total}"
    if last_line != expected:
        raise RuleError("total", f"The last line should be {expected!r}, not {last_line!r}.")


def check(case: Case, lines: list[str]) -> None:
    songs = _songs_by_line(case.text)
    if lines == [NO_PLAYLIST]:
        if _playlist_exists(songs.values()):
            raise RuleError("missed playlist", "Some choice of these songs lasts 75:00 to 80:00.")
        return
    if len(lines) < 3 or lines[-2]:
        raise RuleError(
            "format", f"The output must be songs, a blank line and the total, or {NO_PLAYLIST!r}."
        )
    chosen = _chosen_songs(lines[:-2], songs)
    _check_artists([song.artist for song in chosen])
    _check_total(sum(song.seconds for song in chosen), lines[-1])


_SONG_LISTS = st.sampled_from([_short_lists()] * 7 + [_long_lists()]).flatmap(lambda lists: lists)

RULES = Rules(inputs=as_case(_SONG_LISTS), check=check)
