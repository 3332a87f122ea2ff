"""The statistics: exact chances, and how often a fair shuffle raises an alarm."""

from collections import Counter
from math import comb, erfc, exp, sqrt
from random import Random

import pytest

from support import EVENTS, REFERENCE_LANGUAGES, rules_of
from wintergames.catalog.stored import stored_cases
from wintergames.practice.shuffles import METHODS, measured_grid
from wintergames.reports.heatmap import extent

fair_shuffle, random_hand = rules_of("fair-shuffle"), rules_of("random-hand")
random_guess, blackjack = rules_of("random-guess"), rules_of("blackjack")
randomness = fair_shuffle.randomness
BIASED, FISHER_YATES = METHODS


def test_exact_counts_for_three_and_four_cards():
    assert [ways for _, ways in sorted(BIASED.order_counts(3).items())] == [4, 5, 5, 5, 4, 4]
    assert list(FISHER_YATES.order_counts(4).values()) == [1] * 24


def test_exact_chances_agree_with_counting_every_way():
    counted = measured_grid(list(BIASED.order_counts(4).elements()))
    assert BIASED.grid(4) == [pytest.approx(row) for row in counted]


def test_exact_chances_of_a_full_deck():
    assert extent(BIASED.grid()) == "from 0.743 to 1.352 times fair"
    assert extent(FISHER_YATES.grid()) == "from 1.000 to 1.000 times fair"


@pytest.mark.parametrize("statistic", [3, 10, 30, 50, 200])
def test_the_tail_is_never_understated(statistic):
    assert randomness.chi_square_tail(statistic, 1) >= erfc(sqrt(statistic / 2))
    assert randomness.chi_square_tail(statistic, 2) >= exp(-statistic / 2)


@pytest.mark.parametrize("decks", [100, 400])
def test_the_exact_rate_of_false_alarms_for_two_cards(decks):
    """Two cards are a coin, so here the far tail needs no approximation."""

    def alarm(heads):
        seen = Counter(heads=heads, tails=decks - heads)
        return randomness.by_share("", seen, {"heads": 0.5, "tails": 0.5}).chance < randomness.ALARM

    ways = sum(comb(decks, heads) for heads in range(decks + 1) if alarm(heads))
    assert 0 < ways / 2**decks < randomness.ALARM


def decks(size, count):
    def draw(random):
        drawn = [tuple(random.sample(range(1, size + 1), size)) for _ in range(count)]
        return fair_shuffle.evidence(drawn, size)

    return draw


def hands(random):
    cards = list(random_hand.DECK)
    return random_hand.evidence([tuple(random.sample(cards, 5)) for _ in range(2600)])


def guesses(random):
    return random_guess.evidence(random.choices(range(1, 51), k=300))


def openings(random):
    return blackjack.evidence([random.sample(list(blackjack.VALUES), 3) for _ in range(420)])


@pytest.mark.parametrize(
    ("draw", "runs", "rules"),
    [
        (decks(3, 300), 400, {"repeats", "places", "orders", "ascents"}),
        (guesses, 150, {"uneven", "pattern"}),
        (openings, 60, {"uneven", "pattern"}),
        (decks(8, 400), 150, {"repeats", "places", "ascents"}),
        (decks(52, 2600), 12, {"places", "ascents"}),
        (hands, 40, {"places", "pairs"}),
    ],
)
def test_a_fair_shuffle_strays_no_more_often_than_the_tests_say(draw, runs, rules):
    random = Random(2008)
    found = [evidence for _ in range(runs) for evidence in draw(random) if evidence]
    assert {evidence.rule for evidence in found} >= rules
    for level in (0.3, 0.1, 0.01, 0.001):
        strays = Counter(evidence.rule for evidence in found if evidence.chance <= level)
        assert max(strays.values(), default=0) <= level * runs + 1
    assert min(evidence.chance for evidence in found) < 0.95  # The tests are not asleep.


def test_a_whole_check_raises_a_false_alarm_less_than_once_in_a_million():
    random_events = [e for e in EVENTS if e.defines & {"drawn", "referee"}]
    cases = sum(len(stored_cases(event)) + len(event.pack) for event in random_events)
    tests = max(len(list(draw(Random(1)))) for draw in (guesses, openings, hands))
    assert tests * randomness.ALARM + 1e-9 < 2e-9  # With the test that every outcome comes up.
    shuffle_tests = len(list(decks(4, 10)(Random(1))))
    assert (3 * shuffle_tests + 1) * randomness.ALARM < 2e-9  # Three runs, and their comparison.
    assert cases * len(REFERENCE_LANGUAGES) * 2e-9 < 1e-6


def test_fairness_reads_without_colour(kit):
    assert len(kit("fairness").stdout.splitlines()) < 24
    run = kit("fairness", "--full")
    assert run.returncode == 0
    assert "\x1b" not in run.stdout
    for expected in ("4 of 27", "15 of 256", "1 of 24", "0.743 to 1.352", "." * 52, "# 1.20 and"):
        assert expected in run.stdout


@pytest.mark.parametrize(
    ("source", "code", "said"),
    [
        (
            "fixtures/fair-shuffle/wrong/swaps_with_any_position.py",
            1,
            "times as often as it should",
        ),
        ("reference/perl/fair-shuffle.pl", 0, "passes every test"),
    ],
)
def test_fairness_maps_a_users_program(kit, source, code, said):
    run = kit("fairness", "--file", kit.root / source)
    assert run.returncode == code
    assert "20,000 decks" in " ".join(run.stdout.split())
    assert said in run.stdout
