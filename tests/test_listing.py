"""`events`: the list, and its topics."""

import json

import pytest

from support import EVENTS, REFERENCE_LANGUAGES
from wintergames.practice.topics import known_topics, on_topic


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
