"""A fault of an event's gives neither points nor a 0. It is named, and cannot stop the kit."""

import csv
import json
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import wintergames
from platforms import needs, require
from wintergames import KitError, Verdict
from wintergames.catalog import rules_process
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.stored import stored_cases
from wintergames.organising.validation import validate

RIGHT, WRONG = "print(sum(map(int, open(0))))", "print(input())"
IMPORTS = """import os, re, sys
from pathlib import Path
from hypothesis import strategies as st
from wintergames.authoring import *
def right(case, lines): return lines == [str(sum(map(int, case.text.split())))]
"""
ONE_NUMBER = "inputs=as_case(st.integers(100, 999).map(lambda n: [str(n)]))"
ECHO = """
def referee(terminal, games, random):
    terminal.new_game()
    terminal.send("ice")
    {}
RULES = Rules(referee=referee)
"""


@pytest.fixture
def event(write):
    """Writes more files into a small event, `sums`."""

    def event(files=(), *, rules="", name="sums"):
        files = {"README.md": "# Sums", "a.in": "4\n5\n", "a.out": "9", **dict(files)}
        for path, text in (files | ({"rules.py": IMPORTS + rules} if rules else {})).items():
            write(f"games/{name}/{path}", text)

    return event


@pytest.fixture
def judged(write, folder):
    def judged(source, name="a.py", **how):
        return wintergames.judge("sums", write(name, source), games=folder / "games", **how)

    return judged


@pytest.fixture
def errors(judge, folder):
    def errors():
        catalog = Catalog(folder / "games")
        findings = validate(judge, catalog, catalog.find("sums"))
        return " ".join(finding.sentence for finding in findings if finding.is_error)

    return errors


def verdicts(grade):
    return {result.verdict for result in grade.results}


def gradebook(folder):
    with (folder / "results/gradebook.csv").open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))[1:]


@pytest.mark.parametrize(
    "check", ["right", "lambda *a: None if right(*a) else RuleError('sum', 'It is no sum.')"]
)
def test_a_checker_may_give_its_refusal_and_not_raise_it(event, judged, check):
    event(rules=f"RULES = Rules(check={check})")
    assert judged(RIGHT).solved
    assert verdicts(judged(WRONG)) == {Verdict.WRONG_ANSWER}


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("sys.exit()", "line 7: SystemExit"),
        ("os._exit(0)", "it ended its process"),
        ("raise KeyboardInterrupt", "line 7: KeyboardInterrupt"),
        ("return 'no sum'", "`check` gave 'no sum'"),
        ("yield", "`check` gave <generator"),
        ("{}['summ']", "line 7: KeyError: 'summ', on the stored answer too"),
        ("while True: pass", "line 7: it took more than 2 s"),
        ("re.match('(a+)+b', 'a' * 99)", "line 7: it took more than 2 s"),
    ],
)
def test_a_broken_checker_judges_nothing(event, judged, monkeypatch, fault, said):
    monkeypatch.setattr(rules_process, "SECONDS", 2)
    rules = f"def check(case, lines):\n    {fault}\nRULES = Rules(check=check)"
    event({"b.in": "1", "b.out": "1"}, rules=rules)
    grade = judged(WRONG)
    assert verdicts(grade) == {Verdict.NOT_RUN}
    assert all(said in result.reason for result in grade.results)


@pytest.mark.parametrize(
    "rules",
    [
        "while True: pass",
        "RULES = Rules(st.just(0).map(lambda _: re.match('(a+)+b', 'a' * 99)))",
        "RULES = Rules(st.just(0).map(sys.exit))",
    ],
)
def test_rules_that_hang_or_leave_elsewhere_exit_3(event, judged, monkeypatch, rules):
    monkeypatch.setattr(rules_process, "SECONDS", 2)
    event({"solutions/a.py": RIGHT}, rules=rules)
    with pytest.raises(KitError, match=r"rules\.py") as error:
        judged(RIGHT)
    assert error.value.code == 3


@pytest.mark.parametrize(
    ("play", "verdict"),
    [
        ("sys.exit()", Verdict.NOT_RUN),
        ("yield", Verdict.NOT_RUN),
        ("return terminal.read_line('it') == 'ICE'", Verdict.PASS),
        ("return terminal.read_line('it') == 'fog'", Verdict.WRONG_ANSWER),
    ],
)
def test_what_a_referee_gives_or_does(event, judged, play, verdict):
    event({"a.in": ""}, rules=ECHO.format(play))
    assert verdicts(judged("print(input().upper())")) == {verdict}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "print(input('Word: ').upper())"),
        ("a.ps1", "(Read-Host Word).ToUpper()"),
        ("a.pl", "print 'Word? '; print uc <STDIN>"),
    ],
)
def test_a_prompt_needs_no_code_in_the_referee(event, judged, name, source):
    event({"a.in": ""}, rules=ECHO.format("return terminal.read_line('it') == 'ICE'"))
    assert judged(source, name).solved


def test_a_referee_may_still_read_the_prompt_after_it_has_typed(event, judged):
    play = "return [terminal.read_line('', 'Word:'), terminal.read_line('')] == ['Word:', 'ICE']"
    event({"a.in": ""}, rules=ECHO.format(play))
    assert judged("print(input('Word: ').upper())").solved


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_a_hanging_checker_at_once(kit, event, write, folder, number):
    hang = f"Path({str(folder / 'hanging')!r}).write_text(str(os.getpid()))\n    while True: pass"
    event(rules=f"def check(case, lines):\n    {hang}\nRULES = Rules(check=check)")
    terminal = kit.on_terminal("judge", "sums", write("a.py", RIGHT), "--games", "games")
    while terminal.isalive() and not (folder / "hanging").exists():
        time.sleep(0.05)
    terminal.kill(number)
    terminal.expect("Interrupted", timeout=rules_process.SECONDS - 2)
    assert terminal.wait() == 130


@pytest.mark.parametrize(
    ("files", "rules", "said"),
    [
        ({"solutions/a.py": RIGHT, "a.out": "10"}, "", "a.py does not pass the case a"),
        ({}, "RULES = Rules(check=lambda *_: {}['summ'])", "KeyError: 'summ'"),
        ({}, "RULES = Rules(check=lambda *_: False)", "refuses the stored answers"),
    ],
)
def test_grade_tries_each_event_first(kit, event, write, folder, files, rules, said):
    event(files, rules=rules)
    event(name="whole")
    for name in ("sums", "whole"):
        write(f"entries/Ann/{name}.py", RIGHT)
    run = kit("grade", "entries", "--games", "games")
    assert (run.returncode, gradebook(folder)) == (3, [["Ann", "not judged", "10", "10"]])
    assert said in run.stdout


def test_an_answer_is_not_wrong_where_the_model_is_refused_too(event, judged):
    event({"solutions/a.py": RIGHT, "a.out": "10"})
    assert verdicts(judged(RIGHT)) == {Verdict.NOT_RUN}
    event(
        {"solutions/a.py": RIGHT},
        rules=f"RULES = Rules({ONE_NUMBER}, check=lambda c, l: {{'9': 1}}[l[0]])",
    )
    assert verdicts(judged(RIGHT)) == {Verdict.PASS, Verdict.NOT_RUN}


@pytest.mark.parametrize("model", [{}, {"solutions/a.py": RIGHT}])
def test_validate_finds_a_checker_that_breaks_on_generated_inputs(event, errors, model):
    check = "lambda case, _: 1 / (int(case.text.split()[0]) < 900)"
    event(model, rules=f"RULES = Rules({ONE_NUMBER}, check={check})")
    assert "On a generated input: The event's checker is broken" in errors()


def test_validate_finds_a_dialogue_whose_case_is_no_number(event, errors):
    event({"a.in": "many"}, rules=ECHO.format("pass"))
    assert "a number of games" in errors()


def test_cases_count_at_any_depth(event, judged, folder, errors):
    cases = ["secret/small/a", "secret/small/more/a", "more/Secret/a", "more/a", "generated"]
    others = ["files/a", "a.files/a", "_old/a", "secret/.git/a", "solutions/a"]
    event({f"{name}.{end}": "7" for name in cases + others for end in ("in", "out")})
    event({"LOUD.IN": "7", "LOUD.OUT": "7", "data/words.in": "", "secret/files/shared": ""})
    found = {case.name: case for case in stored_cases(Catalog(folder / "games").find("sums"))}
    assert found.keys() == {"a", "LOUD", *cases}
    assert {name for name in found if found[name].secret} == set(cases[:3])
    assert list(found["secret/small/more/a"].files) == ["shared"]
    assert [len(judged(RIGHT).stored), judged("print(9)").solved, errors()] == [7, False, ""]


def test_record_refuses_a_case_in_which_a_file_is_removed(kit, event, write, folder):
    table = '[folder]\nwrites = true\nneeds = ["old.txt"]'
    event({"event.toml": table, "solutions/a.py": "import os; os.remove('old.txt')"})
    write("old.txt", "")
    run = kit("record", "sums", "b", "--about", "It goes.", "--games", "games")
    assert (run.returncode, "removes old.txt" in run.stderr) == (2, True)
    assert not list(folder.glob("games/sums/b*"))


@pytest.mark.parametrize("sandbox", [False, True])
@pytest.mark.parametrize("place", ["lib", "../_shared", "../lib"])
def test_generated_cases_follow_every_file_that_they_come_from(event, judged, place, sandbox):
    if sandbox:
        require("a sandbox")
    model = f'use FindBin; require "$FindBin::Bin/../{place}/m.pl"; print answer(scalar <STDIN>)'
    rules = f"""number = (Path(__file__).parent / "{place}" / "words.txt").read_text()
RULES = Rules(st.just(Case(number)))"""
    event({"a.in": "1", "a.out": "1", "solutions/a.pl": model}, rules=rules)
    for number, factor, passes in [(1, 1, True), (2, 1, False), (2, 0.5, True)]:
        event(
            {
                f"{place}/words.txt": str(number),
                f"{place}/m.pl": f"sub answer {{ {factor} * pop }} 1",
                "a.in": "1",
                "a.out": "1",
            }
        )
        assert judged("print(1)", sandbox=sandbox).solved is passes


def test_generated_inputs_do_not_depend_on_the_kits_hash_seed(
    kit, event, write, folder, empty_cache
):
    words = "st.sampled_from(list({str(n) for n in range(50)}))"
    event({"solutions/a.py": RIGHT}, rules=f"RULES = Rules({words}.map(Case))")
    write("a.py", "print(9)")
    shown = set()
    for seed in "12":
        env = {"PYTHONHASHSEED": seed, "WINTERGAMES_CACHE": str(folder / seed)}
        kit("judge", "sums", "a.py", "--games", "games", "--json", "r.json", env=env)
        shown.add(json.loads((folder / "r.json").read_text())["results"][-1]["input"])
    assert len(shown) == 1


def test_two_grades_into_one_folder_leave_one_of_them_whole(kit, event, write, folder):
    event()
    for name in "ab":
        for person in range(40):
            write(f"{name}/{name}{person}/sums.unknown", "")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: kit("grade", name, "--games", "games", "--no-sandbox"), "ab"))
    pages = {path.stem for path in folder.glob("results/feedback/*")}
    assert pages == {row[0] for row in gradebook(folder)}


def test_judging_again_and_again_keeps_no_rules(event, judged):
    event(rules="RULES = Rules(check=right)")
    assert judged(RIGHT).solved
    modules = len(sys.modules)
    assert all(judged(RIGHT).solved for _ in range(2))
    assert (len(sys.modules), rules_process._idle) == (modules, [])


@pytest.mark.parametrize("key", ["build", "run"])
@needs("a sandbox")
def test_a_runtime_that_cannot_start_in_the_sandbox_gives_no_0(kit, event, write, folder, key):
    """As rustup's `rustc` does, this one hands over to a program that the sandbox does not show."""
    write("elsewhere/real", '#!/bin/sh\n[ "$2" ] && cp "$1" "$2" || sh "$1"').chmod(0o755)
    write("tools/bin/proxy", f'#!/bin/sh\nexec "{folder}/elsewhere/real" "$@"').chmod(0o755)
    proxy = f'["{folder}/tools/bin/proxy", "{{source}}"'
    built = f'build = {proxy}, "{{folder}}/a"]\nrun = ["sh", "{{folder}}/a"]'
    commands = built if key == "build" else f"run = {proxy}]"
    write("games/languages.toml", f'[mine]\nextensions = ["mine"]\n{commands}')
    event()
    write("entries/Ann/sums.mine", "echo 9")
    run = kit("grade", "entries", "--games", "games")
    assert (run.returncode, gradebook(folder)) == (3, [["Ann", "not judged", "0"]])
    assert "does not work in the sandbox" in run.stdout
    assert kit("grade", "entries", "--games", "games", "--no-sandbox").returncode == 0
    assert gradebook(folder) == [["Ann", "10", "10"]]


def test_a_secret_case_that_is_not_judged_gives_its_cause_only_if_that_is_public(event, judged):
    secret = {"secret/b.in": "123", "secret/b.out": "123"}
    checker = "def check(case, lines):\n    {}\nRULES = Rules(check=check)"
    event(secret, rules=checker.format("1 / 0"))
    public, hidden = judged(RIGHT).results
    assert "ZeroDivisionError" in public.reason
    assert hidden.reason == public.reason

    event(secret, rules=checker.format("{'9': None}[lines[0]]"))
    public, hidden = judged(RIGHT).results
    assert public.passed
    assert hidden.reason == "A secret case could not be judged. `grade` tells the organiser why."
