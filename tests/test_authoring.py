"""`new` and `validate`, and the snippets of docs/extending.md as they stand."""

import re

import pytest

import wintergames
from wintergames import places
from wintergames.catalog.catalog import Catalog
from wintergames.organising.new_event import new_event
from wintergames.organising.validation import validate

RULES = "from hypothesis import strategies as st\nfrom wintergames.authoring import *\n"


def test_new_writes_an_event_that_passes(kit):
    assert kit("new", "snow-fall", "--games", "my games").returncode == 0
    run = kit("validate", "--games", "my games", "--strict")
    assert (run.returncode, run.stderr) == (0, "")
    assert "1 event: 0 errors, 0 pieces of advice" in run.stdout
    assert kit("new", "snow-fall", "--games", "my games").returncode == 2
    assert kit("new", "inner", "--games", "my games/snow-fall").returncode == 2
    assert not (kit.folder / "my games/snow-fall/inner").exists()
    (kit.folder / "my games/snow-fall/one-day.out").write_text("8")
    assert kit("validate", "--games", "my games").returncode == 1


def test_advice_on_style_comes_only_with_strict(kit, write):
    write("games/First Try/README.md", "Print the line again.")
    write("games/First Try/1.in", "snow")
    write("games/First Try/1.out", "snow")
    write("games/First Try/solutions/echo.py", "print(input())")
    assert "0 errors, 0 pieces of advice" in kit("validate", "--games", "games").stdout
    strict = kit("validate", "--games", "games", "--strict")
    assert (strict.returncode, "two `hints`" in strict.stdout) == (1, True)

    write("games/First Try/event.toml", '[cases.1]\nabuot = "A slip of the pen."')
    run = kit("validate", "--games", "games")
    assert (run.returncode, "ignores `abuot`" in run.stdout) == (0, True)


@pytest.mark.parametrize("name", ["../up", "Two Words", ""])
def test_new_refuses_what_is_no_id(folder, name):
    with pytest.raises(wintergames.KitError, match="lower case with hyphens"):
        new_event(name, folder)


@pytest.mark.parametrize(
    ("name", "text", "is_error", "said"),
    [
        ("one-day.out", "8", True, "solution.py fails the case one-day"),
        ("one-day.in", None, True, "there is no one-day.in"),
        ("one-day.out", None, True, "one-day.in has no answer"),
        ("lonely.out", "1", True, "lonely.out belongs to no case"),
        ("README.md", "# Snow\n```input\n7\n```\n```output\n8\n```", True, "another output"),
        ("wrong/fine.py", "print(sum(map(int, open(0))))", True, "passes every stored case"),
        ("rules.py", RULES + "RULES = Rules(st.integers())", True, "must yield a Case"),
        ("rules.py", RULES + "RULES = Rules(st.just(Case('x')))", True, "on a generated input"),
        ("rules.py", RULES + "RULES = Rules(st.just(0).map(lambda n: 1 / n))", True, "line 3"),
        ("rules.py", RULES + "RULES = Rules(check=lambda *_: None.x)", True, "checker is broken"),
        ("event.toml", 'alias = "bowling"', True, "The alias bowling names bowling"),
        ("event.toml", '[cases.crlf]\nages = { "a.txt" = 1 }', True, "a time for a.txt"),
        ("event.toml", "", False, "two `hints` or more"),
        ("event.toml", '[cases.crlf]\nabuot = "x"', False, "ignores `abuot`"),
        ("event.toml", "[groups.smal]\npoints = 1", False, "[groups.smal] has no case"),
        ("README.md", "# Snow\n![A map](map.png)", False, "shows map.png, which is no picture"),
        ("README.md", "# Snow", False, "Show an example"),
        ("README.md", "Snow", False, "Start README.md with its title"),
        ("crlf.in", "5\n5\n", False, "CRLF"),
        ("crlf.in", "7\n", False, "have one input"),
        ("rules.py", None, False, "Store 8 or more"),
        ("notes.txt", "", False, "does not use notes.txt"),
        ("wrong/first_line_only.py", None, False, "two plausible wrong programs"),
        ("wrong/silent.py", "print(0)", False, "`Mistake: it stops one short.`"),
        ("wrong/crash.py", "# Mistake: it fails.\n1 / 0", False, "its verdict is crash"),
    ],
)
def test_validate_says_what_to_do(judge, folder, monkeypatch, name, text, is_error, said):
    monkeypatch.setattr("wintergames.organising.validation.INPUTS_TRIED", 3)
    new_event("snow", folder)
    path = folder / "snow" / name
    path.unlink() if text is None else path.write_bytes(text.encode())
    catalog = Catalog(folder)
    findings = validate(judge, catalog, catalog.find("snow"))
    assert next(f.is_error for f in findings if said in f.sentence) is is_error, findings


@pytest.mark.parametrize(
    ("manifest", "megabytes", "said"),
    [("", 9, ["over 8 MB"]), ("output_limit = 16", 9, []), ("output_limit = 1", 2, ["over 1 MB"])],
)
def test_an_answer_must_fit_the_events_own_output_limit(
    judge, folder, write, manifest, megabytes, said
):
    write("long/README.md", "# Long")
    write("long/event.toml", manifest)
    write("long/example.in", "1")
    write("long/example.out", "x" * megabytes * 2**20)
    catalog = Catalog(folder)
    findings = validate(judge, catalog, catalog.find("long"))
    assert re.findall(r"over \d+ MB", " ".join(each.sentence for each in findings)) == said


def snippets(page):
    """The fenced blocks that follow a line which names their file."""
    text = (places.CONTENT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"(?ms)`(my-games/[^`]+)`:\n\n(```+)\w*\n(.*?)^\2$", text)


def test_the_events_in_the_manual_are_valid_as_they_stand(judge, folder, write):
    for name, _, text in snippets("extending.md"):
        write(name, text)
    catalog = Catalog(folder / "my-games")
    events = catalog.select(["my-games"])
    assert {event.id for event in events} == {"longest-word", "any-factor", "parrot"}
    for event in events:
        assert [f for f in validate(judge, catalog, event) if f.is_error] == []
        [model] = (event.home / "solutions").iterdir()
        assert wintergames.judge(event.id, model, games=event.home.parent).solved
        nonsense = write("a.py", "print(1)")
        assert not wintergames.judge(event.id, nonsense, games=event.home.parent).solved
