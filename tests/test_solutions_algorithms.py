"""The Python solutions, against other ways to get the same answer."""

from collections import Counter
from itertools import combinations, permutations, product
from math import isqrt
from random import Random

import pytest

import beautiful_music
import instant_runoff
import locked_shuffle
import simon_says
import word_scramble


@pytest.mark.parametrize("size", range(1, 8))
def test_locked_shuffle_gives_each_order_exactly_once(size):
    items = "abcdefg"[:size]
    all_picks = product(*(range(size - step) for step in range(size)))
    orders = [tuple(locked_shuffle.shuffled(items, picks)) for picks in all_picks]
    assert sorted(orders) == list(permutations(items))


def recount_every_round(ballots):
    race = {name for ballot in ballots for name in ballot}
    while True:
        left = [[name for name in ballot if name in race] for ballot in ballots]
        votes = Counter(ballot[0] for ballot in left if ballot)
        [(leader, most)] = votes.most_common(1)
        if 2 * most > votes.total():
            return leader, most, votes.total()
        race.remove(min(sorted(race, reverse=True), key=lambda name: votes[name]))


def test_runoff_agrees_with_a_full_recount():
    random = Random(1)
    for _ in range(2000):
        count = random.randint(1, 14)
        ballots = [random.choices("ABCDEF", k=random.randint(1, 4)) for _ in range(count)]
        assert instant_runoff.runoff(ballots) == recount_every_round(ballots)


def fits_the_cd(songs):
    by_artist = Counter(song.artist for song in songs)
    return 4500 <= sum(song.seconds for song in songs) <= 4800 and max(by_artist.values()) <= 2


def test_a_playlist_is_found_whenever_one_exists():
    random = Random(2)
    for _ in range(300):
        songs = [
            beautiful_music.Song(random.choice("ABC"), str(n), random.randint(1, 2500))
            for n in range(6)
        ]
        good = [set(pick) for n in range(7) for pick in combinations(songs, n) if fits_the_cd(pick)]
        found = beautiful_music.playlist(songs)
        assert not good if found is None else set(found) in good and fits_the_cd(found)


def test_a_triple_is_found_whenever_one_exists():
    random = Random(3)
    for _ in range(500):
        words = sorted({"".join(random.choices("abc", k=random.randint(1, 3))) for _ in range(7)})
        scramble = "".join(random.choices("abc", k=6))
        good = [t for t in combinations(words, 3) if sorted("".join(t)) == sorted(scramble)]
        if good:
            assert word_scramble.find_triple(scramble, words) in good
        else:
            with pytest.raises(ValueError, match="no three"):
                word_scramble.find_triple(scramble, words)


def test_simon_says_agrees_with_integer_arithmetic():
    for number in range(1, 10_001):
        half_hundredths = isqrt(4 * (2 * number // 30) ** 5 * 200**2) // 45
        assert 100 * simon_says.simon_says(number) == (half_hundredths + 1) // 2


def test_a_share_is_rounded_as_integers_round_it():
    for whole in range(1, 200):
        for part in range(whole // 2 + 1, whole + 1):
            hundredths = (20_000 * part + whole) // (2 * whole)
            assert 100 * instant_runoff.percentage(part, whole) == hundredths
