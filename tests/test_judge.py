"""`judge` and `fuzz`: finding a fault, shrinking it and explaining it."""

import json
import shutil
import sys

import pytest

from platforms import needs
from wintergames.keys_and_signals import join_command, split_command

PAIRS = """
from itertools import combinations
print(sum(a[1] == b[1] for a, b in combinations(input().split(), 2)))
"""
POWERSHELL_PAIRS = """
$hand = -split (Read-Host 'Cards')
@(foreach ($a in $hand) { $hand | Where-Object { $_ -lt $a -and $_[1] -eq $a[1] } }).Count
"""
WRONG_IN_THE_MIDDLE = """
import sys
deck = [suit + rank for suit in "CDHS" for rank in "A23456789TJQK"]
for i, number in enumerate(map(int, sys.stdin.read().split())):
    j = (number + (10**6 <= number < 2**31)) % 52
    deck[i], deck[j] = deck[j], deck[i]
print(*deck)
"""


def failures(kit):
    results = json.loads((kit.folder / "r.json").read_text())["results"]
    return [result for result in results if result["verdict"] != "pass"]


@pytest.mark.parametrize(
    "model",
    [
        "python/pairing_off.py",
        "reference/fsharp/pairing-off.fsx",
        "reference/java/PairingOff.java",
        "reference/perl/pairing-off.pl",
        "reference/powershell/pairing-off.ps1",
    ],
)
def test_a_file_of_any_name_is_judged(kit, model):
    answer = kit.folder / f"my [1st] answer.{model.rpartition('.')[2]}"
    shutil.copy(kit.root / model, answer)
    run = kit("judge", "b1", answer.name, "--case", "example", "--case", "crlf")
    assert run.returncode == 0, run.stdout
    assert "passes 2 stored cases" in run.stdout


def test_an_executable_and_a_command_are_judged(kit, write):
    write("it's $mine", f"#!/usr/bin/env python3\n{PAIRS}").chmod(0o755)
    assert kit("judge", "b1", "it's $mine", "--case", "example").returncode == 0
    write("a b.code", PAIRS)
    assert "--command" in kit("judge", "b1", "a b.code").stderr
    python = join_command([sys.executable])
    assert (
        kit(
            "judge", "b1", "a b.code", "--command", f"{python} -S {{}}", "--case", "example"
        ).returncode
        == 0
    )
    assert kit("judge", "b1", "a b.code", "--command", "no-such-tool {}").returncode == 2


@needs("a Unix shell")
def test_count_yourself_wants_code_points_in_other_languages_too(kit, write):
    for unit, code in (("-c", 1), ("-m", 0)):
        write("count.sh", f"""tr -d '\\r\\n' < "$1" | wc {unit}\n""")
        assert kit("judge", "b4", "count.sh", "--command", "sh {}").returncode == code


def test_a_fault_that_no_stored_case_has_is_found_and_shrunk(kit, write):
    write("a.py", WRONG_IN_THE_MIDDLE)
    assert kit("judge", "card-shuffle", "a.py", "--json", "r.json").returncode == 1
    [failure] = failures(kit)
    *zeros, number = sorted(map(int, failure["input"].split()))
    assert zeros == [0] * 51
    assert 10**6 <= number < 2**31


@pytest.mark.parametrize(
    ("name", "source", "place"),
    [
        ("my answer.java", "class A {\n int x = y; }", "my answer.java:2"),
        ("my answer.fsx", "let x = 1\nlet y = z", "my answer.fsx(2,"),
        ("a+b.fsx", "let x = 1\nlet y = z", "a+b.fsx(2,"),
        ("my answer.pl", "1;\nmy $x = ;", "my answer.pl line 2"),
        ("my answer.ps1", "1\nif (", "my answer.ps1:2"),
        ("my answer.py", "1\nif", 'my answer.py", line 2'),
    ],
)
def test_a_build_error_names_the_learners_file_and_line(kit, write, name, source, place):
    write(name, source)
    run = kit("judge", "b1", name, "--case", "example")
    assert run.returncode == 1
    assert "build error" in run.stdout
    assert place in run.stdout


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        (
            "a.py",
            PAIRS.replace("input()", "input('Your cards: ')"),
            "it passes 10 stored cases and",
        ),
        ("a.py", "print('Your cards: ', end='')" + PAIRS, "the text 'Your cards:'"),
        ("a.py", "print('Enter five cards')" + PAIRS, "the text 'Enter five cards'"),
        ("a.ps1", POWERSHELL_PAIRS, "it passes 10 stored cases and"),
        ("a.py", "pass", "prints nothing"),
        ("a.py", PAIRS.replace("print(", "print('\\u00a0', "), "<U+00A0>·"),
    ],
)
def test_a_failure_teaches(kit, write, name, source, said):
    write(name, source)
    assert said in kit("judge", "b1", name).stdout


def test_a_known_mistake_is_named_in_another_language_too(kit, write):
    write("a.pl", r"while (<STDIN>) { s/[^\w \r\n]//g; print }")
    run = kit("judge", "strip-symbols", "a.pl")
    assert "underscore" in run.stdout.partition("Likely cause: ")[2].partition("\n")[0]
    write("b.pl", "print 'something else'")
    assert "Likely cause" not in kit("judge", "strip-symbols", "b.pl").stdout


def test_a_hang_costs_one_time_limit_and_not_one_a_case(kit, write):
    write("a.py", "while True: pass")
    assert kit("judge", "b1", "a.py", "--time-limit", "1", "--json", "r.json").returncode == 1
    verdicts = [failure["verdict"] for failure in failures(kit)]
    assert set(verdicts) == {"timeout", "not-run"}


def test_fuzz_shrinks_saves_repeats_and_leads_to_a_record(copy):
    solution = copy.root / "python/card_shuffle.py"
    sound = solution.read_text()
    for slow in ("fsharp", "powershell", "vbscript"):
        shutil.rmtree(copy.root / "reference" / slow)
    solution.write_text(WRONG_IN_THE_MIDDLE)
    fuzz = ("fuzz", "--event", "card-shuffle", "--seed", "7")
    run = copy(*fuzz)
    assert run.returncode == 1
    for expected in ("seed 7", "Python is the odd one out", "Java and Perl:"):
        assert expected in run.stdout
    copy(*fuzz)
    first, second = (copy.folder / "fuzz-failures/card-shuffle").iterdir()
    assert first.read_text() == second.read_text()
    assert first.read_text().split().count("0") == 51

    record = split_command(run.stdout.partition("    invoke record")[2].partition("\n")[0])
    assert copy("record", *record).returncode == 1
    solution.write_text(sound)
    assert copy("record", *record).returncode == 0
    assert "30 inputs" in copy(*fuzz, "--cases", "30").stdout
