"""Making Beautiful Music: a subset-sum problem, small enough to solve exactly.

There are a vast number of playlists, but only 4,801 lengths that fit on a CD. So go artist by
artist and keep just the set of lengths that can be reached, as the bits of one integer: adding a
song to every playlist so far is then a single shift. Last, walk back from a good length to find
the songs that made it.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, groupby
from typing import NamedTuple

from common.errors import run
from common.layouts import SONGS
from common.numbers import song_seconds
from common.tables import Row, filled, read_table
from common.text import require_count, require_distinct

SHORTEST, LONGEST = 75 * 60, 80 * 60
MOST_BY_ONE_ARTIST = 2


class Song(NamedTuple):
    artist: str
    title: str
    seconds: int


Choices = dict[int, tuple[Song, ...]]  # For each length that an artist can fill, songs that do.
Lengths = int  # Bit n is set if some playlist lasts n seconds.


def length(songs: Iterable[Song]) -> int:
    return sum(song.seconds for song in songs)


def artist(song: Song) -> str:
    return song.artist.lower()


def choices(songs: Sequence[Song]) -> Choices:
    """What one artist can add to a playlist, nothing included."""
    picks = (pick for n in range(MOST_BY_ONE_ARTIST + 1) for pick in combinations(songs, n))
    return {seconds: pick for pick in picks if (seconds := length(pick)) <= LONGEST}


def extended(lengths: Lengths, options: Choices) -> Lengths:
    reached = 0
    for seconds in options:
        reached |= lengths << seconds
    return reached & ((2 << LONGEST) - 1)


def can_reach(lengths: Lengths, seconds: int) -> bool:
    return seconds >= 0 and bool(lengths >> seconds & 1)


def playlist(songs: Iterable[Song]) -> list[Song] | None:
    """The fullest CD, sorted by artist, if that is full enough."""
    artists = [choices(list(own)) for _, own in groupby(sorted(songs, key=artist), key=artist)]
    *before_each, at_last = accumulate(artists, extended, initial=1)
    left = at_last.bit_length() - 1
    if left < SHORTEST:
        return None
    chosen: list[Song] = []
    for options, before in zip(reversed(artists), reversed(before_each), strict=True):
        seconds = next(seconds for seconds in options if can_reach(before, left - seconds))
        chosen += options[seconds]
        left -= seconds
    return sorted(chosen, key=artist)


def parse_song(row: Row) -> Song:
    by, title, time = row.fields()
    if "\t" in by.text + title.text:
        raise row.line.error("a tab inside a cell would break the playlist's columns")
    return Song(filled(by, "an artist"), filled(title, "a title"), song_seconds(time))


def read_songs() -> list[Song]:
    rows = read_table(SONGS)
    songs, lines = [parse_song(row) for row in rows], [row.line for row in rows]
    require_count(lines, "songs", 0, 500)
    require_distinct(lines, [(artist(song), song.title) for song in songs], "song")
    return songs


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def main() -> None:
    chosen = playlist(read_songs())
    if chosen is None:
        print("No playlist")
        return
    for song in chosen:
        print(song.artist, song.title, clock(song.seconds), sep="\t")
    print(f"\nTotal music time: {clock(length(chosen))}")


if __name__ == "__main__":
    run(main)
