"""What a failure says, and that it fits a screen."""

import pytest
from rich.cells import cell_len

from support import EVENTS, LANGUAGES, Trial, find_event, run_trial
from wintergames.catalog.stored import stored_cases
from wintergames.judging.causes.common import common_mistake
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.results import Grade, smallest_failure
from wintergames.languages.program import wrong_programs
from wintergames.reports.excerpts import Clipper
from wintergames.reports.verdicts import show_grade


@pytest.fixture
def judged(kit, write):
    """What `judge` says on an event whose inputs are its answers, unless they are given."""

    def judged(name, source, *answers, flags=()):
        write("games/e/README.md", "# E\n")
        for number, answer in enumerate(answers):
            text, answer = answer if isinstance(answer, tuple) else (answer, answer)
            for end, content in [("in", text), ("out", answer)]:
                write(f"games/e/c{number}.{end}", "").write_bytes(content.encode())
        return kit("judge", "e", write(name, source), "--games", "games", *flags).stdout

    return judged


def fits(text):
    lines = text.splitlines()
    return len(lines) <= 23 and all(cell_len(line) <= 80 or "Repeat it" in line for line in lines)


THIRTY = "".join(f"line {number}\n" for number in range(1, 31))
READ = "import sys\ntext = sys.stdin.read()\n"


def test_a_difference_is_shown_among_its_lines_and_full_shows_all(judged):
    source = READ + "print(text.replace('17', 'x'))"
    said = judged("a.py", source, THIRTY)
    assert fits(said)
    assert said.split("\n")[1] == "✗ e in Python gives a wrong answer on case c0."
    for row in ("16           line 16", "17 expected  line·17", "18           line 18", "--full"):
        assert row in said
    whole = judged("a.py", source, THIRTY, flags=["--full"])
    assert ("…" in whole, "30           line 30" in whole) == (False, True)


@pytest.mark.parametrize(
    "source",
    [
        "print('雪' * 5000)",
        "print('\\x01' * 90, *range(999), sep='\\n')",
        "import sys\nprint('a\\n' * 99)\nsys.exit('b' * 9000 + '\\nc' * 99)",
        "def f(n): f(n + 1)\nf(0)",
        "x = " + "1 + " * 900,
    ],
)
def test_any_failure_fits_and_marks_its_cuts(judged, source):
    said = judged("a.py", source, *[f"{n}{'é雪 ' * 400}\n{THIRTY}" for n in range(30)])
    assert fits(said), said
    assert "…" in said
    assert "Repeat it" in said


@pytest.mark.parametrize("lines", range(1, 12))
def test_a_mark_never_stands_for_one_line(lines):
    shown = Clipper(5, 76).block("a\n" * lines).split("\n")
    assert len(shown) <= 5
    assert shown.count("a") == lines or f"… {lines - 4} more lines …" in shown


def test_blank_lines_at_the_ends_are_shown():
    assert Clipper(5, 76).block("\na\n\n") == "(a blank line)\na\n(a blank line)"


def test_of_the_files_only_those_that_differ_are_shown_as_lines(judge, capsys):
    event = find_event("monitoring-support")
    [program] = [p for p in wrong_programs(event, LANGUAGES) if "empty_is" in p.source.name]
    show_grade(Evaluation(judge, event, program, Scope(shrink_seconds=1)).run(), "again")
    said = capsys.readouterr().out
    assert fits(said), said
    assert "The first difference is at file monitoringfiles/" in said
    assert "\\n" not in said


CSV = ("name,size\nB,1.25\na,2.50\n", "name,size\nC,3.75\nb,4.00\n")
WORDS = ("B\na\n", "C\nb\nc\n")


@pytest.mark.parametrize(
    ("name", "source", "answers", "cause"),
    [
        ("a.ps1", "$input | Sort-Object", WORDS, "Sort-Object sorts as a dictionary"),
        ("a.py", READ + "print(*sorted(text.split()), sep='\\n')", ["9\n10\n"], "as numbers"),
        ("a.py", READ + "print(*text.split()[::-1], sep='\\n')", CSV, "another order"),
        ("a.pl", "print uc for <STDIN>", WORDS, "letter case"),
        ("a.ps1", "$input | ConvertFrom-Csv | ConvertTo-Csv", CSV, "-UseQuotes"),
        ("a.py", READ + "print('Word\\n' + text)", WORDS, "without the header 'Word'"),
        ("a.py", "input()\n" + READ + "print(text)", CSV, "leaves out the header 'name,size'"),
        ("a.py", READ + "print(text.replace(',', ';'))", CSV, "';' between values, where ','"),
        ("a.ps1", '"$input"', WORDS, "a space between values, where a line break"),
        ("a.py", READ + "print(text.replace('5\\n', '4\\n'))", CSV, "last decimals"),
        ("a.py", READ + "print(text.replace('0\\n', '\\n'))", CSV, "last decimals"),
        ("a.ps1", "$input | ConvertFrom-Csv", CSV, "prints objects"),
        ("a.ps1", "$input | ConvertFrom-Csv | Format-List", CSV, "prints objects"),
        ("a.ps1", "function Get-It {\n  $input\n}", WORDS, "defines Get-It, but never calls it"),
        ("a.py", "def main():\n    print(1)\n\nmain_ = 1", WORDS, "never calls it"),
        ("a.py", "print 'a'", WORDS, "Python 2"),
        ("a.py", "print(raw_input())", WORDS, "Python 2"),
        ("a.py", READ + f"print('{'Go on ' * 14}now:\\n' + text)", WORDS, "on now:' at its start"),
        ("a.py", READ + f"print('{'Go on ' * 40}now:\\n' + text)", WORDS, "…' at its start"),
        ("a.py", "def main():\n    return 1\nmain()", WORDS, "prints nothing"),
    ],
)
def test_a_mistake_is_named_with_advice(judged, name, source, answers, cause):
    said = judged(name, source, *answers)
    assert fits(said), said
    assert cause in " ".join(said.partition("Likely cause")[2].split()), said


@pytest.mark.parametrize(
    ("name", "source", "answers"),
    [
        ("a.py", READ + "print(text.upper().replace('3', '9'))", CSV),
        ("a.py", READ + "print(*text.upper().split()[::-1], sep='\\n')", CSV),
        ("a.py", "print(int(input()) + 1)", ["1\n", "20\n"]),
        ("a.py", READ + "print(text.replace(',,', ','))", ["a,,b,c\n", "a,b,,c\n"]),
        ("a.ps1", "[pscustomobject]@{Total = 7}", ["7\n", "8\n"]),
        ("a.py", "input()\n" + READ + "print(text)", WORDS),
    ],
)
def test_no_cause_is_named_that_leaves_some_of_the_difference(judged, name, source, answers):
    said = judged(name, source, *answers)
    assert "Not solved yet" in said
    assert "Likely cause" not in said


MISTAKES_OF_THE_WRONG_PROGRAMS = {
    "asset-report/never_quotes": "quotes",
    "disk-sizes/rounds_to_even": "last decimals",
    "instant-runoff/rounds_half_to_even": "last decimals",
    "pool-party/drops_quotes": "quotes",
    "server-inventory/sorts_as_text": "another order",
    "simon-says/drops_trailing_zeros": "last decimals",
    "squashing-bugs/sorts_ignoring_case": "another order",
    "swap-case/swaps_accents": "letter case",
    "type-by-numbers/capitals_only": "letter case",
}
"""Those whose mistake is a common one, with words of the cause. No other gets a cause."""


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)
def test_each_wrong_program_fits_a_screen_and_gets_no_false_cause(judge, event, capsys):
    for program in wrong_programs(event, LANGUAGES):
        cases = [case for case in stored_cases(event) if not case.large]
        cases = cases[:2] if event.input == "dialogue" else cases
        results = [run_trial(judge, Trial(event, case, program), confirm=False) for case in cases]
        if failure := smallest_failure(results):
            name = f"{event.id}/{program.source.stem}"
            cause, wanted = common_mistake(results), MISTAKES_OF_THE_WRONG_PROGRAMS.get(name, "")
            assert wanted in cause if wanted else not cause, (name, cause)
            show_grade(Grade(results, failure=failure), "again")
            assert fits(said := capsys.readouterr().out), said
