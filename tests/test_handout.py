"""`handout`: what entrants get works for them, and gives nothing away."""

import os

import pytest

import wintergames
from platforms import needs
from support import EVENTS
from wintergames import places
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.stored import stored_cases
from wintergames.catalog.trees import read_tree
from wintergames.cli.grade import handout
from wintergames.cli.kit import Kit
from wintergames.errors import InputError
from wintergames.judging.kinds import kind_of
from wintergames.organising.new_event import new_event

CHECKER = """
    from wintergames.authoring import RuleError, Rules
    {imports}

    def check(case, lines):
        if lines != [answer(case.text)]:
            raise RuleError("sum", "That is not the total.")

    RULES = Rules(check=check)
"""
ANSWER = "def answer(text):\n    return str(sum(map(int, text.split())))\n"


@pytest.fixture
def games(folder):
    new_event("snowfall", folder / "games")
    return folder / "games"


@pytest.fixture
def out(folder):
    return folder / "for entrants"


def choose(games, hand_out_rules):
    manifest = games / "snowfall/event.toml"
    manifest.write_text(f"hand_out_rules = {hand_out_rules}\n{manifest.read_text()}")


def hand_out(games, out, *names):
    handout.body.__wrapped__(Kit([str(games)]), str(out), names)
    return read_tree(out)


def test_it_has_the_visible_parts_and_no_trace_of_the_rest(games, out, write):
    manifest = games / "snowfall/event.toml"
    manifest.write_text(
        "# hush: see deep-snow\n"
        + manifest.read_text().replace("[cases.crlf]", "[cases.crlf]\nnote = 'hush'")
        + "[cases.hush]\nabout = 'An entry without the prefix.'\n"
    )
    for name in ("secret/hush.in", "secret/hush.out", "secret/files/x", "notes.md", "_hush.py"):
        write(f"games/snowfall/{name}", "hush")
    write("games/snowfall/starters/snowfall.pl", "# Begin here.")
    write("games/snowfall/starters/.snowfall.pl.swp", "hush")
    write("games/snowfall/example.files/depth.txt", "7")

    files = hand_out(games, out)

    cases = [name + end for name in ("crlf", "example", "one-day") for end in (".in", ".out")]
    others = ["README.md", "event.toml", "starters/snowfall.pl", "example.files/depth.txt"]
    assert set(files) == {"index.html", *(f"snowfall/{name}" for name in cases + others)}
    assert not any(word in data for data in files.values() for word in (b"hush", b"deep-snow"))
    given, own = Catalog(out).find("snowfall"), Catalog(games).find("snowfall")
    assert stored_cases(given) == [case for case in stored_cases(own) if not case.secret]
    assert (given.division, given.hints) == ("games", own.hints)


def test_shared_files_that_only_secret_cases_use_stay_behind(games, out, write):
    write("games/snowfall/files/hush.txt", "hush")
    for name in ("crlf", "example", "one-day"):
        (games / f"snowfall/{name}.files").mkdir()
    assert not any("hush" in name for name in hand_out(games, out))
    assert (out / "snowfall/example.files").is_dir()


@pytest.fixture
def checked(games, write):
    write("games/snowfall/rules.py", CHECKER.format(imports="from adding import answer"))
    write("games/snowfall/adding.py", ANSWER)


def test_judging_code_stays_until_its_author_decides(games, out, checked):
    with pytest.raises(InputError, match="hand_out_rules = true"):
        hand_out(games, out)
    assert not out.exists()


def test_without_its_rules_an_entrant_sees_both_answers_and_no_verdict(
    games, out, checked, kit, write
):
    choose(games, "false")
    assert not any(name.endswith(".py") for name in hand_out(games, out))
    run = kit("judge", "snowfall", write("a.pl", "print 4321"), "--games", out)
    assert run.returncode == 3
    assert all(text in run.stdout for text in ("4321", "15", "Only the organiser"))


def test_a_statements_comments_stay_behind_but_not_those_in_its_code(games, out, write):
    statement = "# Snow <!-- hush -->\n\n<!-- hush\n\nhush -->\n\nPrint `<!-- kept -->`.\n"
    write("games/snowfall/README.md", statement)
    files = hand_out(games, out)
    assert not any(b"hush" in data for data in files.values())
    assert b"`<!-- kept -->`" in files["snowfall/README.md"]


def test_a_checker_goes_with_the_helpers_that_it_imports(games, out, write, capsys):
    choose(games, "true")
    write("games/snowfall/rules.py", CHECKER.format(imports="from _sums.outer import answer"))
    write("games/_sums/outer.py", "from adding import answer")
    write("games/_sums/unused.py", "")
    write("games/snowfall/adding.py", ANSWER)
    write("games/snowfall/make_secret_cases.py", "")

    code = {name.removeprefix("snowfall/") for name in hand_out(games, out) if ".py" in name}

    assert code == {"rules.py", "adding.py", "_sums/outer.py"}
    assert "Entrants can read rules.py" in capsys.readouterr().out
    grade = wintergames.judge("snowfall", write("wrong.pl", "print 0"), games=out)
    assert grade.failure.reason == "That is not the total."


@pytest.mark.parametrize(
    "imports",
    [
        "from solutions.adding import answer",
        "answer = lambda text: open(__file__[:-8] + 'secret/deep-snow.in') and "
        "str(sum(map(int, text.split())))",
    ],
)
def test_rules_that_need_what_stays_behind_are_refused(games, out, write, imports):
    write("games/snowfall/rules.py", CHECKER.format(imports=imports))
    write("games/snowfall/solutions/adding.py", ANSWER)
    choose(games, "true")
    with pytest.raises(InputError, match="would not work for entrants"):
        hand_out(games, out)
    assert not out.exists()


@needs("a Unix shell")
def test_divisions_and_languages_go_along(games, out, write):
    manifest = games / "snowfall/event.toml"
    manifest.write_text("number = 2\n" + manifest.read_text())
    write("games/divisions.toml", 'games = "g"')
    write(
        "games/languages.toml",
        """
        [own]
        extensions = [".own"]
        run = ["sh", "{here}/tools/own.sh", "{source}"]
        """,
    )
    write("games/tools/own.sh", 'exec perl "$1"').chmod(0o755)
    hand_out(games, out)
    entry = write("entry.own", "$total += $_ while <STDIN>; print $total")
    assert wintergames.judge("g2", entry, games=out).solved
    assert os.access(out / "tools/own.sh", os.X_OK)


def test_it_overwrites_nothing_and_leaves_no_case_that_has_become_secret(games, out, write):
    write("for entrants/welcome.txt", "Mine.")
    first = hand_out(games, out)
    assert first["welcome.txt"] == b"Mine."
    assert hand_out(games, out) == first

    for name in ("one-day.in", "one-day.out"):
        (games / "snowfall" / name).rename(games / "snowfall/secret" / name)
    (out / "snowfall/event.toml").unlink()
    with pytest.raises(InputError, match=r"one-day\.in is there already"):
        hand_out(games, out)
    assert not (out / "snowfall/event.toml").exists()

    before = read_tree(games)
    with pytest.raises(InputError, match="is there already"):
        hand_out(games, games)
    assert read_tree(games) == before


def test_each_kind_of_built_in_event_keeps_its_cases_and_its_kind(out, capsys):
    events = {(type(kind_of(e)), bool(e.folder.needs)): e for e in EVENTS}.values()
    handout.body.__wrapped__(Kit(), str(out), [event.id for event in events])
    assert "has the model answers" in capsys.readouterr().err
    for event in events:
        given = Catalog(out).find(event.alias)
        assert given.home.parent == out != places.FIXTURES
        assert stored_cases(given) == stored_cases(event)
        assert type(kind_of(given)) is type(kind_of(event))
    assert not list(out.glob("*/wrong"))
