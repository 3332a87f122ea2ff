"""Users' folders of events, from the smallest that works to the broken."""

import json
import os
import shutil

import pytest

from support import EVENTS
from wintergames import KitError, places
from wintergames import judge as judge_file
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.stored import stored_cases
from wintergames.keys_and_signals import join_command

DOUBLE = "print(2 * int(input()))"
GAMES = ("--games", "class 4b")


@pytest.fixture
def games(write, folder):
    """A folder with an event that is only a statement and two cases."""
    write("class 4b/double/README.md", "# Twice as Much\n\nDouble a number.\n")
    for name, text in {"a.in": "2", "a.out": "4", "b.in": "21", "b.ans": "42"}.items():
        write(f"class 4b/double/{name}", text)
    return folder / "class 4b"


def test_a_statement_and_a_case_are_a_whole_event(games, write):
    event = Catalog(games).find("Double")
    assert (event.title, event.division, event.points) == ("Twice as Much", "class 4b", 10)
    assert len(Catalog(games)) == len(EVENTS) + 1
    assert judge_file("double", write("right.py", DOUBLE), games=games).solved
    assert not judge_file("double", write("wrong.py", "print(4)"), games=[str(games)]).solved


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        ("events", 0, "CLASS 4B"),
        ("show double", 0, "Double a number."),
        ("start double --lang java", 0, f"Double.java --watch {join_command(GAMES)}"),
        ("hint double", 0, "has no hints"),
        ("progress", 0, "class 4b"),
        ("judge double right.py", 0, "scores 10 points"),
        ("run double --file right.py --case b", 0, "42"),
        ("run double --case b", 2, "has no model answer"),
        ("solution double", 2, "has no model answer"),
        ("record double c --about Three.", 2, "has no model answer"),
        ("check --event double", 3, "for want of a model answer"),
        ("fuzz --event double", 3, "not run"),
        ("report --event double", 3, "The report is in"),
        ("validate", 0, "Advice: Put a model answer in solutions/"),
    ],
)
def test_every_command_works_with_what_the_event_has(kit, games, write, command, code, said):
    write("right.py", DOUBLE)
    run = kit(*command.split(), *GAMES)
    assert (run.returncode, said in run.stdout + run.stderr) == (code, True), run


def test_any_language_can_be_the_model(kit, games, write):
    write("class 4b/double/solutions/twice.pl", "print 2 * <STDIN>, qq{\\n};")
    env = {"WINTERGAMES_GAMES": str(games)}
    assert kit("run", "double", stdin=b"8", env=env).stdout == "16\n"
    assert kit("record", "double", "secret/c", "--about", "Three.", stdin=b"3", env=env).stdout
    assert (games / "double/secret/c.out").read_text() == "6\n"
    assert "1 event × 1 language: 3 passed" in kit("check", "--event", "class 4b", env=env).stdout


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("event.toml", "points = 5\ntitle", "line 2"),
        ("event.toml", '\npoints = "five"', "line 2: `points` takes a whole number"),
        ("event.toml", "hint = []", "Did you mean 'hints'?"),
        ("event.toml", '[folder]\nneeds = ["../x"]', "paths inside the current folder"),
        ("event.toml", 'input = "dialogue"', "no referee"),
        ("event.toml", 'time_zone = "Europe/Berln"', "line 1: `time_zone` takes a zone"),
        ("event.toml", 'time_zone = "Europe"', "line 1: `time_zone` takes a zone"),
        ("event.toml", "[cases.a]\nages = { a = 1e300 }", "line 2: `ages` takes"),
        ("event.toml", "[cases.a]\nages = { a = nan }", "line 2: `ages` takes"),
        ("event.toml", "[cases.a]\nmodified = { a = 0001-01-01T00:00:00Z }", "`modified` takes"),
        ("event.toml", '[cases.a]\nfolders = ["a\\u0000"]', "line 2: `folders` takes"),
        ("event.toml", "[[pack]]\ninput_file = 1", "line 2: `input_file` takes"),
        ("secret/small/c.in", "5", "c.in has no answer"),
        ("rules.py", "import os; os._exit(0)", "rules.py: it ended its process"),
        ("rules.py", "x = 1\n1 / 0", "rules.py, line 2: ZeroDivisionError"),
        ("rules.py", "def", "rules.py, line 1: SyntaxError"),
        ("rules.py", "x = 1", "must set RULES"),
        ("c.in", "5", "c.in has no answer"),
        ("a.out", "4\n\udce9", "a.out, line 2: this is not UTF-8"),
        ("README.md", None, "has no README.md"),
    ],
)
def test_a_broken_folder_is_named_with_its_cause(games, write, name, text, cause):
    path = games / "double" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink() if text is None else path.write_text(text, errors="surrogateescape")
    with pytest.raises(KitError) as error:
        judge_file("double", write("right.py", DOUBLE), games=games)
    assert cause in str(error.value)
    assert "double" in str(error.value)
    assert Catalog(games).find("b1").id == "pairing-off"


@pytest.mark.parametrize("name", ["event.toml", "rules.py"])
def test_a_broken_folder_stops_no_other(kit, games, write, name):
    write("class 4b/double/solutions/a.py", DOUBLE)
    shutil.copytree(games / "double", games / "broken")
    write(f"class 4b/broken/{name}", "= nonsense")
    run = kit("check", "--event", "class 4b", *GAMES)
    assert f"broken{os.sep}{name}" in run.stderr
    assert "2 passed, 0 failed" in run.stdout


def test_a_users_event_hides_a_built_in_one_and_two_of_theirs_clash(games, folder):
    shutil.copytree(places.FIXTURES / "phone-number", games / "phone-number")
    catalog = Catalog(games)
    assert catalog.find("a1").home == games / "phone-number"
    assert "check" in catalog.find("a1").defines
    assert "hides the built-in event phone-number" in catalog.notes[0]
    shutil.copytree(games / "double", folder / "other/Double")
    with pytest.raises(KitError, match=r"class 4b.double and .*other.Double"):
        Catalog([games, folder / "other"])
    assert len(Catalog([games, games])) == len(EVENTS) + 1


def test_helpers_of_one_name_stay_with_their_events(games, write):
    shutil.copytree(games / "double", games / "twin")
    for name in ("double", "twin"):
        write(
            f"class 4b/{name}/helper.py",
            f"from wintergames.authoring import *\ndef check(*_): raise RuleError('', {name!r})",
        )
        rules = "from helper import check\nfrom wintergames.authoring import Rules\n"
        write(f"class 4b/{name}/rules.py", rules + "RULES = Rules(check=check)")
    for name in ("double", "twin"):
        assert judge_file(name, write("a.py", DOUBLE), games=games).failure.reason == name
    assert not list(games.rglob("__pycache__"))


def test_files_as_notepad_saves_them(games):
    (games / "double/README.md").write_bytes(b"\xef\xbb\xbf# Zo\xc3\xab\r\n\r\nText.\r\n")
    (games / "double/event.toml").write_bytes(b"\xef\xbb\xbfdivision = 2026\r\n")
    (games / "double/a.in").write_bytes(b"\xef\xbb\xbf2\r\n")
    event = Catalog(games).find("double")
    assert (event.title, event.division, stored_cases(event)[0].text) == ("Zoë", "2026", "2\r\n")


def test_a_secret_case_shows_nothing_but_its_verdict(kit, games, write):
    write("class 4b/double/secret/the-trap.in", "7654")
    write("class 4b/double/secret/the-trap.out", "15308")
    write("a.py", "import sys; n = int(input()); print(n, file=sys.stderr); print(2 * n % 999)")
    run = kit("judge", "double", "a.py", "--json", "r.json", *GAMES)
    results = json.loads((kit.folder / "r.json").read_text())["results"]
    assert [result["verdict"] for result in results] == ["pass", "pass", "wrong-answer"]
    assert "It fails 1 secret case: wrong answer on 1." in " ".join(run.stdout.split())
    told = run.stdout + run.stderr + repr([{**r, "seconds": 0} for r in results])
    assert not any(secret in told for secret in ("7654", "15308", "323", "the-trap"))
    assert (
        kit("run", "double", "--file", "a.py", "--case", "secret/the-trap", *GAMES).returncode == 2
    )


def test_an_authors_text_stays_text(kit, games, write):
    write("class 4b/double/README.md", "# \x1b[2JT\n\n\x1b]0;a\x07 &#27;[2J\n```\n\x1b[2J\n```")
    write("class 4b/double/event.toml", 'division = "\\u001b[2J"\nhints = ["\\u001b[2J[bold]"]')
    for command in ("show double", "events", "hint double", "progress"):
        assert "\x1b" not in kit(*command.split(), *GAMES).stdout


def test_written_files_are_compared_by_line_or_as_xml(games, write):
    write(
        "class 4b/double/event.toml",
        '[folder]\nwrites = true\nby_line = ["*.log"]\nas_xml = ["*.xml"]',
    )
    for case in "ab":
        write(f"class 4b/double/{case}.written/a.log", "one\n")
        write(f"class 4b/double/{case}.written/a.xml", '<a x="1" y="2">\n  <b>text</b>\n</a>')

    def place(log, xml):
        files = f"open('a.log', 'w').write({log!r}); open('a.xml', 'w').write({xml!r})\n"
        failure = judge_file("double", write("a.py", files + DOUBLE), games=games).failure
        return failure and failure.difference.place

    assert place("one \r\n", "<a y='2' x='1'><b> text </b></a>") is None
    assert place("two", "<a y='2' x='1'><b>text</b></a>") == "file a.log, line 1"
    assert place("one", "<a y='2' x='1'><b>other</b></a>") == "file a.xml, element 2"
    assert place("one", "<a") == "file a.xml, element 1"


@pytest.mark.parametrize(("name", "passes"), [("free.xml", True), ("kept.xml", False)])
def test_the_same_xml_may_be_written_again_unless_it_is_to_be_left_alone(
    games, write, name, passes
):
    write(
        "class 4b/double/event.toml",
        '[folder]\nwrites = true\nas_xml = ["*.xml"]\nleft_alone = ["kept.xml"]',
    )
    write(f"class 4b/double/files/{name}", "<a></a>")
    program = write("a.py", f"open({name!r}, 'w').write('<a/>')\n" + DOUBLE)
    assert judge_file("double", program, games=games).solved is passes
