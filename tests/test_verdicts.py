"""Ordinary programs, right and wrong, get the verdict that their authors would expect."""

import pytest

from platforms import needs
from support import find_event, run_trial
from wintergames.catalog.stored import stored_cases
from wintergames.execution.spec import Limits
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.results import Verdict
from wintergames.languages.program import user_program
from wintergames.reports.failures import Failed

PAIRS = "hand = input().split()\nprint(sum(a < b and a[1] == b[1] for a in hand for b in hand))\n"
DECKS = """
import random, time
{before}
n, count = map(int, input().split())
for _ in range(count):
    deck = random.sample(range(1, n + 1), n)
    {inside}
    print(*deck)
"""
GUESS = """
import random, sys
secret, bag = random.randrange(50), []
for _ in range(int(sys.argv[1]) if sys.argv[1:] else 1):
    bag = bag or random.sample(range(1, 51), 50)
    secret, tries = {draw}, 1
    while (guess := int(input("Guess: "))) != secret:
        print("Too high" if guess > secret else "Too low")
        tries += 1
    print(f"Random Number: {{secret}}\\nNumber of Guesses: {{tries}}")
"""
ONE_LINE_SHUFFLE = """
deck = [suit + rank for suit in "CDHS" for rank in "A23456789TJQK"]
for i, number in enumerate({numbers}):
    j = {value} % 52
    deck[i], deck[j] = deck[j], deck[i]
print(*deck)
"""


@pytest.fixture
def grade(judge, write):
    def grade(event, source, name="a.py", **scope):
        program = user_program(write(name, source))
        return Evaluation(judge, find_event(event), program, Scope(**scope)).run()

    return grade


def test_every_program_gets_the_same_two_hundred_inputs(grade):
    assert grade("b1", PAIRS).generated == 200
    band = (
        "n = int(input())\nprint('%.2f' % ((4 * (n // 15) ** 5) ** 0.5 / 45 + (7000 <= n < 8000)))"
    )
    shrunk, found = grade("sd7", band), grade("sd7", band, shrink_seconds=0)
    assert shrunk.generated == found.generated
    assert 7000 <= int(shrunk.failure.case.text) <= int(found.failure.case.text) < 8000


@needs("a warm host for Python")
def test_some_stored_case_runs_in_a_real_process(grade):
    results = grade("b1", PAIRS).results
    assert {(result.passed, result.warm) for result in results} == {(True, False), (True, True)}


@pytest.mark.parametrize(
    ("seed", "solved"), [("random.seed(int(time.time()))", True), ("random.seed(1)", False)]
)
def test_a_seed_from_the_clock_is_fine_and_a_constant_is_not(grade, seed, solved):
    cases = [
        c.name for c in stored_cases(find_event("c5")) if c.text.split()[0] == "52" and not c.large
    ]
    assert grade("c5", DECKS.format(before=seed, inside=""), cases=cases[:2]).solved is solved


def test_one_card_in_one_place_is_caught_and_named(grade):
    fault = "if n > 20 and deck[6] == 7: deck[6:8] = deck[7], 7"
    large = [case.name for case in stored_cases(find_event("c5")) if case.large]
    failure = grade("c5", DECKS.format(before="", inside=fault), cases=large).failure
    assert "Card 7 comes in place 7 0.00 times as often" in failure.reason


@pytest.mark.parametrize(
    ("draw", "rule"),
    [
        ("secret % 50 + 1", "pattern"),
        ("bag.pop()", "pattern"),
        ("random.randint(1, 50 if random.random() < 0.4 else 10)", "uneven"),
    ],
)
def test_a_dialogue_with_poor_draws_fails(grade, draw, rule):
    failure = grade("b8", GUESS.format(draw=draw), cases=["many-games"]).failure
    assert failure.rule == rule


def test_a_single_game_is_told_to_play_more(grade):
    failure = grade("b8", GUESS.format(draw="bag.pop()").replace("int(sys.argv[1])", "1")).failure
    assert "as many games as its first argument asks" in failure.reason
    assert failure.note == ""


@pytest.mark.parametrize(
    ("numbers", "value", "missed"),
    [
        ("input().split()", "int(number)", "a list wrapped over several lines"),
        ("open(0).read().split()", "min(int(number), 2**31)", "numbers past 2^31 − 1"),
    ],
)
def test_a_program_for_the_source_problem_is_told_what_it_missed(grade, numbers, value, missed):
    source = ONE_LINE_SHUFFLE.format(numbers=numbers, value=value)
    assert f"goes further: {missed}." in grade("c1", source, shrink_seconds=0).failure.note
    original = grade("c1", source, original=True)
    assert (original.solved, original.generated) == (True, 200)


def test_a_fault_within_the_sources_range_is_not_blamed_on_the_widening(grade):
    value = "(int(number) + (10**5 < int(number) < 10**6))"
    source = ONE_LINE_SHUFFLE.format(numbers="input().split()", value=value)
    failure = grade("c1", source, shrink_seconds=0).failure
    assert (failure.case.beyond, failure.note) == ((), "")


def test_original_and_case_score_nothing(kit, write):
    write("a.py", PAIRS)
    assert "10 stored cases and 200 generated" in kit("judge", "b1", "a.py", "--original").stdout
    assert "passes 1 stored case." in kit("judge", "b1", "a.py", "--case", "crlf").stdout
    assert not (kit.folder / "practice").exists()


@pytest.mark.parametrize(
    ("event", "name", "source", "note"),
    [
        ("b1", "a.py", "print('DEBUG', 1)\n" + PAIRS, "without the text 'DEBUG 1'"),
        ("b1", "a.py", PAIRS + "print('hand:', hand)", "without each line that starts with 'hand'"),
        ("b1", "a.py", PAIRS.replace("\n", "\nprint(*hand)\n", 1), "the copy of the input"),
        ("b1", "a.py", PAIRS + "input('Press Enter')", "Leave out any last 'Press Enter'"),
        ("b1", "a.py", PAIRS + "exit(1)", "does not end with exit code 0"),
        ("b1", "a.py", "pass", "prints nothing"),
        ("a2", "a.pl", r"open F, 'C:\Scripts\skaters.txt' or die $!", "from standard input"),
        ("c3", "a.py", "print('TODO: not written yet')", ""),
    ],
)
def test_a_slip_in_every_case_is_named_and_shown_on_the_example(grade, event, name, source, note):
    failure = grade(event, source, name).failure
    assert failure.case.name == "example"
    assert note in failure.note if note else not failure.note


def test_a_space_in_the_input_shows(grade):
    source = """
        for line in open(0).read().splitlines():
            print(" ".join(word[::-1] or "?" for word in line.split(" ")) if line else "")
        """
    assert "Input:\n·\n" in Failed(grade("a9", source).failure).described().as_text()


def test_failed_and_not_run_are_counted_apart(kit, write):
    write("a.py", "while True: pass")
    run = kit("judge", "c3", "a.py", "--time-limit", "0.3")
    assert "passes 0 of 1 stored case tried; 8 more were not run" in run.stdout


def test_a_build_error_is_one_failure(grade):
    verdicts = [result.verdict for result in grade("b1", "if").results]
    assert (verdicts[0], set(verdicts[1:])) == (Verdict.BUILD_ERROR, {Verdict.NOT_RUN})


def test_a_failure_is_named_while_the_other_cases_still_run(kit, write):
    write("a.py", "import time\nif input() != 'S7 H5 D7 C7 CK': time.sleep(600)")
    terminal = kit.on_terminal("judge", "b1", "a.py", "--time-limit", "300")
    terminal.expect("wrong answer on case example")
    terminal.sendintr()
    terminal.expect("Interrupted")
    assert terminal.wait() == 130


@pytest.mark.parametrize(
    ("name", "source"),
    [("a.py", "print(*set('abcdefghijkl'))"), ("a.pl", "%h = map { $_, 1 } a .. z; print keys %h")],
)
def test_the_order_of_a_set_is_the_same_in_every_run(judge, trial, name, source):
    attempt = trial(name, source)
    runs = [
        run_trial(judge, attempt, fresh=fresh, confirm=False)
        for fresh in (True, True, False, False)
    ]
    assert len({result.answer.text for result in runs}) == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "print('ok'); len(b'x' * 2**27)"),
        ("a.pl", "print 'ok'; $n = 27; $hoard = 'x' x 2**$n"),
    ],
)
@needs("a warm host that forks")
def test_a_moment_past_the_memory_limit_fails_in_a_warm_host_too(
    judge, trial, monkeypatch, name, source
):
    monkeypatch.setattr("wintergames.execution.session.POLL_SECONDS", 60)
    assert (
        run_trial(judge, trial(name, source), limits=Limits(memory_mb=100)).verdict
        == "memory-limit"
    )


def test_deep_recursion_has_room(judge, trial):
    source = """
        #include <stdio.h>
        int down(int n) { volatile char pad[1000] = {0}; return n ? down(n - 1) + pad[0] : 0; }
        int main(void) { puts("ok"); return down(200000); }"""
    assert run_trial(judge, trial("a.c", source)).passed


@needs("a time zone for each program")
def test_run_is_in_the_events_time_zone(kit, write):
    write("a.py", "import time; print(time.strftime('%z'))")
    run = kit("run", "security-footprint", "--file", "a.py", "--case", "example")
    assert run.stdout == "+0545\n"
