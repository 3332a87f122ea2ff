"""Statements, hints, the list of events and the scorecard, on a terminal."""

import re
from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.errors import counted
from wintergames.files import read_text
from wintergames.judging.calls.cases import how_to_read, usages
from wintergames.languages.language import Language
from wintergames.languages.lookup import Languages
from wintergames.languages.program import model_answers
from wintergames.practice.attempts import attempt_path, samples_folder
from wintergames.practice.progress import Progress
from wintergames.practice.scorecard import Scorecard, language_titles
from wintergames.practice.topics import known_topics
from wintergames.reports.console import new_table, print_line, print_wrapped, rendered, screen
from wintergames.reports.terminal_markdown import for_terminal
from wintergames.terminal import visible


def facts(event: Event) -> str:
    """Return an event's id, alias, points and own limits, on one line."""
    limits = [
        f"{event.time_limit:g} s a case" if event.time_limit else "",
        f"{event.memory_limit} MB" if event.memory_limit else "",
    ]
    points = counted(event.points, "point")
    return " · ".join(filter(None, [event.id, event.alias, points, *limits]))


def _how_it_is_called(event: Event) -> str:
    """Return a Markdown section with each language's calls, if the event is a function."""
    if not event.function:
        return ""
    between = "\n" + " " * 12
    lines = "".join(
        f"{title + ':':12}{between.join(each)}\n" for title, each in usages(event).items()
    )
    return (
        f"\n\n## How it is called\n\n```\n{lines}```\n\nIn any other language, {how_to_read(event)}"
    )


def statement(event: Event) -> str:
    """Render an event's title, facts and statement for the terminal."""
    title, line = Text(visible(event.title), "bold underline"), Text(visible(facts(event)), "dim")
    return rendered(Group(title, line, "")) + for_terminal(
        event.statement + _how_it_is_called(event)
    )


def common_rules_markdown(*, for_functions: bool) -> str:
    """Return the rules that all program events share, or those of all function events."""
    _, programs, functions = re.split(r"(?m)^# ", read_text(places.FIXTURES / "README.md"))
    return "## " + (functions if for_functions else programs)


def common_rules(event: Event) -> str:
    """Render, for the terminal, the rules that `event` shares with others of its kind."""
    return "\n" + for_terminal(common_rules_markdown(for_functions=bool(event.function)))


def event_list(
    events: Sequence[Event], progress: Progress, languages: Languages, *, full: bool = False
) -> str:
    """Return a table with a row for each event. With `full` it has the titles too."""
    titles = language_titles(progress, events, languages)
    table = new_table("", "Event", "Points", "Title and topics" if full else "Topics")
    if titles:
        table.add_column("Solved in")
    table.columns[2].justify = "right"
    for column in table.columns[:3]:
        column.no_wrap = True
    division = None
    for event in events:
        if event.division != division:
            table.add_section()
            table.add_row("", Text(visible(event.division.upper()), "bold"))
            division = event.division
        about = Text(
            visible(", ".join(event.topics)), "cyan", no_wrap=not full, overflow="ellipsis"
        )
        if full:
            about = Text("\n").join(filter(None, [Text(visible(event.title)), about]))
        solved = ", ".join(titles[language] for language in progress.languages(event))
        last = [Text(visible(solved), "green", no_wrap=not full)] if solved else []
        table.add_row(visible(event.alias), visible(event.id), str(event.points), about, *last)
    return rendered(table)


def show_samples(event: Event, language: Language) -> None:
    """Say where an event's sample files have been written, and how to try an attempt on them."""
    samples, attempt = map(places.shown, (samples_folder(event), attempt_path(event, language)))
    try_it = event.command("run", event.id, "--file", attempt, "--dir", samples)
    print_line(f"Wrote sample files to {samples}. Try them with: {try_it}")


def topic_list(events: Sequence[Event]) -> str:
    return rendered(Text(visible(f"Topics: {', '.join(known_topics(events))}")))


def show_hints(event: Event, hints: Sequence[str], languages: Languages) -> None:
    """Print the `hints` taken so far. After the last, point to the model answers."""
    for number, hint in enumerate(hints, 1):
        style = "" if number == len(hints) else "dim"
        print_wrapped(f"Hint {number} of {len(event.hints)}: {hint}", style)
    if len(hints) == len(event.hints):
        said = "There are no more." if hints else f"{event.id} has no hints."
        if model_answers(event, languages):
            said += f" The model answers: {event.command('solution', event.id)}"
        print_line(said, "dim")


def show_scorecard(card: Scorecard) -> None:
    table = new_table("Division", *map(visible, card.columns))
    for column in table.columns[1:]:
        column.justify = "right"
    for division, points in card.rows.items():
        table.add_row(visible(division), *map(str, points))
    table.add_row("total", *map(str, card.total), style="bold")
    screen().print(table)
    print_line(f"\n{card.sentence}")
