"""The keys of `event.toml` that ordinary exercises need, with no code."""

import pytest

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import load_event
from wintergames.errors import InputError
from wintergames.judging.compare import first_difference


@pytest.fixture
def event(write):
    def event(keys, **files):
        write("games/e/event.toml", keys)
        for name, text in files.items():
            write(f"games/e/{name.replace('_', '.')}", text)
        return load_event(write("games/e/README.md", "# E\n").parent, {})

    return event


@pytest.mark.parametrize(
    ("keys", "expected", "actual", "place"),
    [
        ("tolerance = 1e-3", "pi is 3.1416\n", "pi is 3.14159\n", None),
        ("tolerance = 1e-3", "1000000 0", "1.0005e6 -0.0009", None),
        ("tolerance = 0.1", "0.3", "0.4", None),
        ("tolerance = 0", "1", "1.0", None),
        ("tolerance = 1e-3", "a\n1.5,2\n", "a\n1.5,2.1\n", "line 2"),
        ("tolerance = 1e-3", "1", "nan", "line 1"),
        ("tolerance = 1e-3", "1", "1e999", "line 1"),
        ("tolerance = 1e-3", "web10001", "web10002", "line 1"),
        ("tolerance = 1e-3", "1 m", "1 M", "line 1"),
        ("tolerance = 1e-3\ntokens = true", "1 2", "1.0\n2.0", None),
        ("ignore_case = true", "Straße É", "STRASSE é", None),
        ("ordered = false", "a\nb\na", "a\na\nb", None),
        ("ordered = false", "a\nb\na", "b\na\nb", "line 3"),
        ("ordered = false", "a\nb", "b", "line 1 of the expected ones"),
        ("ordered = false", "a b", "b a", "line 1"),
        ("ordered = false\ntolerance = 0.1", "0.1\n0.2", "0.3\n0.2", None),
        ("ordered = false\ntolerance = 0.1", "0 1\n0.01 5", "0 5\n0.01 1", None),
        ("ordered = false\nignore_case = true", "a\nB", "b\nA", None),
        ("", "1", "1.0", "line 1"),
    ],
)
def test_leniency(event, keys, expected, actual, place):
    difference = first_difference(event(keys), Case(), Answer(expected), Answer(actual))
    assert (difference and difference.place) == place


@pytest.mark.parametrize(
    "line",
    [
        "tolerance = -1",
        'tolerance = "1e-6"',
        "tolerance = nan",
        "ordered = 0",
        'ignore_case = "yes"',
        "time_limit = 0",
        "memory_limit = 1.5",
        "[cases.a]\nargs = [13]",
        '[cases.a]\nargs = "13"',
        "[cases.a]\nexit_code = 256",
        "[function]\nname = 3",
        '[function]\nname = "f"\npipeline = true',
    ],
)
def test_a_wrong_value_is_an_error_that_names_the_key(event, line):
    key = line.splitlines()[-1].split()[0]
    with pytest.raises(InputError, match=f"line {len(line.splitlines())}.*`{key}` takes"):
        event(line)


ARGUMENTS = """
    [cases.two]
    args = ["13", "a b"]
    [cases.none]
    args = []
    exit_code = 2
"""


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import sys\nprint('|'.join(sys.argv[1:]) or sys.exit(2))"),
        ("a.ps1", 'param($N, $Text) if (-not $N) { exit 2 }; "$N|$Text"'),
        ("a.pl", "exit 2 unless @ARGV; print join '|', @ARGV"),
    ],
)
def test_a_case_gives_arguments_and_asks_for_an_exit_code(event, write, kit, name, source):
    event(ARGUMENTS, two_out="13|a b", none_out="")
    run = kit("judge", "e", write(name, source), "--games", "games")
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("pass", "exit code 0, and not 2."),
        ("exit(3)", "exit code 3, and not 2."),
        ("print('no'); exit(2)", "first difference"),
    ],
)
def test_another_ending_fails(event, write, kit, source, said):
    event(ARGUMENTS, two_out="13|a b", none_out="")
    run = kit("judge", "e", write("a.py", source), "--games", "games", "--case", "none")
    assert (run.returncode, said in run.stdout) == (1, True)


def test_a_syntax_error_does_not_pass_for_exit_code_1(event, write, kit):
    event("[cases.a]\nexit_code = 1", a_in="", a_out="")
    assert "does not compile" in kit("judge", "e", write("a.py", "("), "--games", "games").stdout


def test_record_takes_arguments_and_a_failure_shows_them(event, write, kit):
    event("")
    write("games/e/solutions/a.py", "import sys\nprint(sys.argv[1]); sys.exit(4)")
    flags = ["--arg", "a b", "--exit-code", "4", "--about", "One argument.", "--games", "games"]
    assert kit("record", "e", "one", *flags).returncode == 0
    assert kit("check", "--event", "e", "--games", "games").returncode == 0
    assert "'a b'" in kit("judge", "e", write("b.py", "exit(4)"), "--games", "games").stdout


def test_an_event_has_its_own_limits_and_the_flag_overrides_its_time(event, write, kit):
    event("time_limit = 0.2\nmemory_limit = 64", a_in="", a_out="")

    def judged(source, *flags):
        return kit("judge", "e", write("a.py", source), "--games", "games", *flags).stdout

    assert "more than 0.2 s" in judged("while True: pass")
    assert "more than 0.4 s" in judged("while True: pass", "--time-limit", "0.4")
    assert "64 MB" in judged("import time; a = b'a' * 2**27; time.sleep(1)", "--time-limit", "9")
    assert "0.2 s a case · 64 MB" in kit("show", "e", "--games", "games").stdout


def test_a_checker_reads_the_stored_answer_or_the_models(event, write, kit):
    rules = """
        from hypothesis import strategies as st
        from wintergames.authoring import Rules, as_case

        def check(case, lines, expected):
            return len(lines[0]) == len(expected[0])

        RULES = Rules(check=check, inputs=as_case(st.integers(1, 9).map(lambda n: [str(n)])))
    """
    event("", a_in="2\n", a_out="aa\n", rules_py=rules)
    write("games/e/solutions/a.py", "print('a' * int(input()))")

    def code(source):
        return kit("judge", "e", write("a.py", source), "--games", "games").returncode

    assert [code(f"print('b' * {n})") for n in ("int(input())", 2, 3)] == [0, 1, 1]
