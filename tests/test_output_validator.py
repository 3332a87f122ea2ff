"""An event's `validator`: a program that rules on an output."""

import json
from textwrap import dedent

import pytest

import wintergames
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.trees import read_tree
from wintergames.judging.results import Verdict
from wintergames.organising.validation import validate

VALIDATOR = """
    import sys
    from reading import number_in

    number, factor = number_in(sys.argv[1]), int(input())
    if int(sys.argv[4]) <= factor < number and number % factor == 0:
        sys.exit(42)
    with open(sys.argv[3] + "judgemessage.txt", "w") as message:
        message.write(f"{factor} does not divide {number}.")
    sys.exit(43)
"""
LARGEST = "n = int(input()); print(max(f for f in range(1, n) if n % f == 0))"
MANIFEST = 'validator = "validator/check.py"\nvalidator_args = ["2"]\n'


@pytest.fixture
def games(write, folder):
    files = {
        "README.md": "# Factor",
        "event.toml": MANIFEST,
        "validator/check.py": VALIDATOR,
        "validator/reading.py": "def number_in(name): return int(open(name).read())",
        "1.in": "6",
        "1.out": "2",
        "secret/1.in": "7387",
        "secret/1.out": "83",
    }
    for name, text in files.items():
        write(f"games/factor/{name}", text)
    return folder / "games"


def test_it_takes_any_right_answer_and_says_why_another_is_wrong(games, write):
    assert wintergames.judge("factor", write("a.py", LARGEST), games=games).solved
    failure = wintergames.judge("factor", write("b.py", "print(4)"), games=games).failure
    assert failure.verdict is Verdict.WRONG_ANSWER
    assert "4 does not divide 6." in failure.reason


def test_a_case_may_have_arguments_of_its_own(games, write):
    write("games/factor/event.toml", MANIFEST + '[cases.1]\nvalidator_args = ["4"]')
    assert wintergames.judge("factor", write("a.py", LARGEST), games=games).failure.case.name == "1"


@pytest.mark.parametrize("source", ["pass", "1 / 0", "def ("])
def test_its_fault_is_not_the_programs(games, write, judge, source):
    write("games/factor/validator/check.py", source)
    grade = wintergames.judge("factor", write("a.py", LARGEST), games=games)
    assert {result.verdict for result in grade.results} == {Verdict.NOT_RUN}
    catalog = Catalog(games)
    [error] = [f for f in validate(judge, catalog, catalog.find("factor")) if f.is_error]
    assert "validator is broken" in error.sentence


def test_what_it_says_of_a_secret_case_is_only_in_results_json(games, write, kit, folder):
    write("entries/Ada/factor.py", "print(2)")
    graded = kit("grade", "entries", "--games", "games")
    judged = kit("judge", "factor", "entries/Ada/factor.py", "--games", "games", "--json", "j.json")
    assert (graded.returncode, judged.returncode) == (0, 1)
    results = json.loads((folder / "results/results.json").read_bytes())["results"]
    assert "2 does not divide 7387." in [result.get("note") for result in results]
    public = [*folder.glob("results/**/*.html"), *folder.glob("results/*.csv"), folder / "j.json"]
    said = [graded.stdout, graded.stderr, judged.stdout, *(p.read_text("utf-8") for p in public)]
    assert not any("7387" in text for text in said)


def test_it_goes_along_in_a_handout(games, write, kit, folder):
    assert "judges an answer with validator/" in kit("handout", "out", "--games", "games").stderr
    write("games/factor/event.toml", f"hand_out_rules = true\n{dedent(MANIFEST)}")
    assert "can read validator/check.py" in kit("handout", "out", "--games", "games").stdout
    assert not any(b"7387" in data for data in read_tree(folder / "out").values())
    assert wintergames.judge("factor", write("a.py", LARGEST), games=folder / "out").solved


@pytest.mark.parametrize("name", ["validator/none.py", "README.md", "validator/../README.md"])
def test_the_key_names_a_file_in_its_folder(games, write, name):
    write("games/factor/event.toml", f'points = 1\nvalidator = "{name}"')
    with pytest.raises(wintergames.KitError, match=r"event\.toml, line 2"):
        Catalog(games).find("factor")
