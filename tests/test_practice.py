"""Starters, hints, progress and the guided loop."""

import ast
import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support import EVENTS, REFERENCE_LANGUAGES, Trial, find_event, run_trials
from wintergames.catalog.stored import stored_cases
from wintergames.errors import InputError
from wintergames.judging.results import Verdict
from wintergames.judging.time_zones import lacks_its_zone
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers
from wintergames.practice.attempts import starter, write_samples
from wintergames.practice.progress import Progress, ProgressFile
from wintergames.practice.scorecard import scorecard
from wintergames.practice.topics import known_topics, on_topic
from wintergames.reports.study import Pager, source_text

PAIRS = "hand = input().split()\nprint(sum(a < b and a[1] == b[1] for a in hand for b in hand))\n"
VERSION_1 = '{"version": 1, "solved": {"bowling": {"perl": "2026-01-02"}}, "hints": {"bowling": 1}}'


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES, ids=lambda language: language.id)
def test_starters_build_run_and_fail(judge, write, language):
    """Events with the same kind of input share a starter, so only Python tries them all."""
    kinds = ("b1", "b3", "b4", "b7", "a10")
    trials = []
    for event in EVENTS if language.id == "python" else map(find_event, kinds):
        if lacks_its_zone(event):
            continue
        program = Program(write(language.file_name(event.id), starter(event, language)), language)
        example = next(case for case in stored_cases(event) if case.name == "example")
        trials.append(Trial(event, example, program))
    assert {result.verdict for result in run_trials(judge, trials)} == {Verdict.WRONG_ANSWER}


def test_start_never_overwrites(kit):
    next_step = f"invoke judge pairing-off {Path('practice/pairing-off.pl')}"
    assert next_step in kit("start", "b1", "--lang", "perl").stdout
    (kit.folder / "practice/pairing-off.pl").write_text("mine")
    assert "left as it is" in kit("start", "b1", "--lang", "perl").stdout
    assert (kit.folder / "practice/pairing-off.pl").read_text() == "mine"


def test_a_pass_is_scored_once_and_the_folder_can_move(kit, write):
    write("a.py", PAIRS)
    shutil.copy(kit.root / "python/count_yourself.py", kit.folder / "count.py")
    assert kit("judge", "b4", "count.py", "--no-score").returncode == 0
    assert kit("judge", "b4", kit.root / "python/count_yourself.py").returncode == 0
    assert f"0 of {len(EVENTS)} events" in kit("progress").stdout
    assert "scores 5 points" in kit("judge", "b1", "a.py").stdout
    assert "scores" not in kit("judge", "b1", "a.py").stdout
    moved = {"WINTERGAMES_PRACTICE": str((kit.folder / "practice").rename(kit.folder / "moved"))}
    assert f"1 of {len(EVENTS)} events solved, for 5 of" in kit("progress", env=moved).stdout
    [row] = (line for line in kit("events", env=moved).stdout.splitlines() if "Python" in line)
    assert "pairing-off" in row


def test_hints_come_one_at_a_time(kit):
    assert "Hint 2" not in kit("hint", "b1").stdout
    assert "Hint 2" in kit("hint", "b1").stdout


def test_show_keeps_an_example_exact(kit):
    assert "Aurora Drift\tPolar Night\t19:00" in kit("show", "a8").stdout


@pytest.mark.parametrize(("columns", "together"), [("240", True), ("60", False)])
def test_solutions_stand_side_by_side_where_they_fit(kit, columns, together):
    run = kit("solution", "b1", "--lang", "perl", "--lang", "fsharp", env={"COLUMNS": columns})
    assert any("F#: " in line and "Perl: " in line for line in run.stdout.splitlines()) is together
    assert "countPairs" in run.stdout


def test_version_1_opens_whole_and_keeps_what_it_does_not_know(folder, write):
    path = write("progress.json", VERSION_1.replace('"hints"', '"motto": "onward", "hints"'))
    assert len(ProgressFile(folder, pytest.fail).take_hint(find_event("bowling"))) == 2
    assert json.loads(path.read_text()) == json.loads(VERSION_1) | {
        "motto": "onward",
        "hints": {"bowling": 2},
    }


@pytest.mark.parametrize("damage", ["", VERSION_1[:40], "[]", '{"version": 1, "solved": [1]}'])
def test_a_damaged_file_is_kept_aside_and_reported(folder, write, damage):
    warnings = []
    for number in (1, 2):
        write("progress.json", damage)
        assert ProgressFile(folder, warnings.append).read().solved == {}
        assert (folder / f"progress.damaged-{number}.json").read_text() == damage
        assert f"progress.damaged-{number}.json" in warnings[-1]


def test_a_newer_file_is_left_alone(folder, write):
    path = write("progress.json", '{"version": 2}')
    with pytest.raises(InputError, match="format version 2"):
        ProgressFile(folder, pytest.fail).mark_solved(find_event("b1"), "perl")
    assert path.read_text() == '{"version": 2}'


def test_writers_at_once_lose_nothing(folder):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda e: ProgressFile(folder, pytest.fail).mark_solved(e, "perl"), EVENTS))
    assert len(ProgressFile(folder, pytest.fail).read().solved) == len(EVENTS)


def test_watch_sees_a_save_by_renaming(kit, write):
    attempt = write("a.py", "print(0)")
    terminal = kit.on_terminal("judge", "b1", "a.py", "--watch")
    terminal.expect("Not solved yet.*Watching")
    attempt.rename(kit.folder / "a.py~")
    write("a.py.new", PAIRS).rename(attempt)
    terminal.expect("it passes.*Watching")
    terminal.sendintr()
    assert terminal.wait() == 0


def test_the_guided_loop(kit, write):
    terminal = kit.on_terminal("practice", "--lang", "python")
    for key, expected in [
        ("", "Card Shuffle.*edit practice/card_shuffle.py.*read on.*quit"),
        ("   ", "Rules for every event.*processor time.*quit"),
        ("h", "Hint 1 of.*quit"),
        ("s   ", "Card Shuffle.*Rules for every event.*processor time.*quit"),
        ("l        ", "word-scramble.*quit"),
        ("xn", "Card Names.*quit"),
        ("n", "Double Dice.*quit"),
    ]:
        terminal.send(key)
        terminal.expect(expected)
    dice = "for _ in range(int(input())): print(sum(int(n) % 6 + {} for n in input().split()))"
    write("practice/double_dice.py", dice.format(0))
    terminal.expect("wrong answer.*skip.*quit")
    write("practice/double_dice.py", dice.format(1))
    terminal.expect("solved!.*next.*quit")
    terminal.send("n")
    terminal.expect("Locked Shuffle.*quit")
    terminal.send("q")
    terminal.expect(f"1 of {len(EVENTS)} events solved")
    assert terminal.wait() == 0


def test_the_loop_answers_keys_while_it_judges_and_drops_a_stale_verdict(kit, write):
    terminal = kit.on_terminal("practice", "--event", "b1")
    terminal.expect("quit")
    write("practice/pairing_off.py", "import time; time.sleep(600)")
    terminal.expect("Running")
    terminal.send("h")
    terminal.expect("Hint 1 of")
    write("practice/pairing_off.py", PAIRS)
    terminal.expect("solved!")
    assert "time-out" not in terminal.before
    terminal.send("q")
    terminal.expect("events solved")
    assert terminal.wait() == 0


def test_a_page_fits_the_screen_and_the_pages_lose_nothing(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    lines = [f"{number} " + "x" * 100 * (number % 2) for number in range(50)]
    pager, shown = Pager("\n".join(lines)), []
    while pager.has_more:
        pager.show_page(rows_kept_free=3)
        page = capsys.readouterr().out.splitlines()
        assert sum(1 + len(line) // 81 for line in page) <= 20
        shown += page
    assert shown == lines


def test_the_first_start_shows_the_rules_and_a_folder_event_gets_samples(kit):
    assert "Rules for every event" in kit("start", "b7").stdout
    shutil.copy(kit.root / "python/squashing_bugs.py", kit.folder / "a.py")
    run = kit("run", "b7", "--file", "a.py", "--dir", "practice/squashing-bugs.files")
    assert run.stdout == "Notes.TXT\nplan.txt\n\nTotal Files: 2\n"


def test_sample_files_are_whole_or_absent_on_a_full_disk(folder, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setenv("WINTERGAMES_PRACTICE", str(folder))
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match="No space"):
        write_samples(find_event("b7"))
    assert not list(folder.iterdir())


@pytest.mark.parametrize("flags", [["--raw"], []])
def test_one_solution_in_a_pipe_is_its_exact_source(kit, flags):
    run = kit("solution", "a8", "--lang", "java", *flags, env={"COLUMNS": "40"})
    assert run.stdout == (kit.root / "reference/java/BeautifulMusic.java").read_text()


def test_the_loop_needs_a_terminal(kit):
    assert kit("practice").returncode == 2


def test_every_event_has_topics_from_a_small_vocabulary():
    assert [event.id for event in EVENTS if not event.topics] == []
    spellings = {topic for event in EVENTS for topic in event.topics}
    assert len(spellings) == len(known_topics(EVENTS)) <= 16
    assert [topic for topic in spellings if len(on_topic(EVENTS, topic)) < 2] == []


@pytest.mark.parametrize("topic", ["regular expressions", "Regular-Expressions"])
def test_events_lists_one_topic_in_any_spelling(kit, topic):
    shown = kit("events", "--topic", topic).stdout
    assert "strip-symbols" in shown
    assert "bowling" not in shown
    assert "practice --topic regular-expressions" in shown


@pytest.mark.parametrize("command", ["events", "practice"])
def test_an_unknown_topic_is_refused_with_the_known_ones(kit, command):
    run = kit(command, "--topic", "knitting\x1b[2J")
    assert (run.returncode, run.stdout, "\x1b" in run.stderr) == (2, "", False)
    assert all(topic in run.stderr for topic in known_topics(EVENTS))
    assert max(map(len, run.stderr.splitlines())) <= 80


def test_the_list_fits_80_columns_with_a_row_an_event_or_else_in_full(kit, write):
    everywhere = {language.id: "2026-01-02" for language in REFERENCE_LANGUAGES}
    write("practice/progress.json", json.dumps({"version": 1, "solved": {"pairs": everywhere}}))
    short, shown = (kit("events", *f, env={"COLUMNS": "80"}).stdout for f in ([], ["--full"]))
    assert max(map(len, (short + shown).splitlines())) <= 80
    assert [row.split()[1] for row in short.splitlines() if " 5  " in row][:2] == [
        "card-shuffle",
        "card-names",
    ]
    assert len(short.splitlines()) < len(EVENTS) + 30
    assert "…" not in shown
    assert "Title and topics" in shown


def test_a_users_topics_count_and_stay_text(kit, write):
    write("games/mine/README.md", "# Mine")
    write("games/mine/event.toml", r'topics = ["Week_1", "[red]\u001b[2J"]')
    shown = kit("events", "--games", "games", "--topic", "week 1").stdout
    assert "Week_1, [red]␛[2J" in shown
    assert "bowling" not in shown
    assert "\x1b" not in kit("events", "--games", "games").stdout


def test_the_loop_keeps_to_its_topic(kit):
    terminal = kit.on_terminal("practice", "--topic", "Dialogues")
    for key, event in [("", "random-guess"), ("n", "blackjack"), ("n", "random-guess")]:
        terminal.send(key)
        terminal.expect(f"{event}: edit.*quit")
    terminal.send("l")
    terminal.expect("Topics.*blackjack.*quit")
    assert "bowling" not in terminal.after
    terminal.send("q")
    terminal.expect("events solved")
    assert terminal.wait() == 0


def test_the_loop_cannot_begin_outside_its_topic(kit):
    run = kit("practice", "--topic", "dates", "--event", "bowling")
    assert (run.returncode, "bowling is not on 'dates'" in run.stderr) == (2, True)


@pytest.mark.parametrize(
    ("solved", "columns", "points"),
    [
        ({}, ["Points"], [0]),
        ({"bowling": ["perl"], "no-such-event": ["java"]}, ["Perl"], [10]),
        (
            {"bowling": ["awk2", "perl"], "jacks": ["perl", "python"]},
            ["Python", "Perl", "awk2", "Any"],
            [5, 15, 10, 15],
        ),
    ],
)
def test_the_scorecard_has_only_the_languages_in_use(solved, columns, points):
    days = {event: dict.fromkeys(used, "2026-01-02") for event, used in solved.items()}
    card = scorecard(Progress(days), EVENTS, Languages())
    assert (card.columns, card.total[:-1]) == ([*columns, "Out of"], points)


def test_no_model_answer_is_shown_with_the_hook_and_nothing_else_is_lost():
    for model in (model for event in EVENTS for model in model_answers(event, Languages())):
        shown, whole = source_text(model), model.source.read_text(encoding="utf-8-sig")
        assert "with_clean_input" not in shown
        if shown != whole:
            assert ast.unparse(ast.parse(shown).body[-1]).endswith("'__main__':\n    main()")
            assert whole.startswith(shown.removesuffix("    main()\n"))


def test_python_answers_pass_as_they_are_shown(judge, write):
    trials = []
    for event in (event for event in EVENTS if not lacks_its_zone(event)):
        model = next(m for m in model_answers(event, Languages()) if m.language_id == "python")
        program = Program(write(model.source.name, source_text(model)), model.language)
        example = next(case for case in stored_cases(event) if case.name == "example")
        trials.append(Trial(event, example, program))
    assert [r.event.id for r in run_trials(judge, trials) if not r.passed] == []


@pytest.mark.parametrize("flags", [[], ["--raw"]])
def test_a_terminal_gets_the_hook_only_with_raw(kit, flags):
    terminal = kit.on_terminal("solution", "skating", "--lang", "python", *flags)
    shown = terminal.read()
    assert ("def podium" in shown, "with_clean_input" in shown) == (True, bool(flags))


def test_a_pipe_gets_whole_files_with_no_line_broken(kit):
    whole = (kit.root / "python/skating.py").read_text(encoding="utf-8")
    assert whole in kit("solution", "skating", env={"COLUMNS": "40"}).stdout
