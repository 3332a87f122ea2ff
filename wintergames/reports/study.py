"""Statements, hints, model answers and the scorecard, on a terminal."""

import re
import shutil
import sys
from collections import deque
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.errors import counted
from wintergames.judging.calls.cases import how_to_read, usages
from wintergames.languages.language import Language
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers
from wintergames.languages.sources import text_of
from wintergames.practice.attempts import attempt_path, samples_folder
from wintergames.practice.progress import Progress
from wintergames.practice.scorecard import Scorecard, language_titles
from wintergames.practice.topics import known_topics
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.terminal import escape_control_chars, visible

GUTTER = 3
READING_WIDTH = 100
CODE_OR_TAG = re.compile(
    r"(?i)(?P<code>(`+).*?\2)|<(?P<raised>su[bp])>(?P<text>.*?)</su[bp]>|<br\s*/?>"
    r"|(?P<picture><img\s[^<>]*>)"
)
CLEANING_HOOK = """\
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
"""
"""Every built-in Python script has this before its call of `main`. No other language has one."""


def _rendered(part: RenderableType, width: int | None = None) -> str:
    with screen().capture() as capture:
        screen().print(part, width=width)
    return capture.get()


def _tag_as_text(found: re.Match[str]) -> str:
    """Spell out a tag that the terminal would drop, so that `10<sup>9</sup>` is not `109`."""
    if found["raised"]:
        sign, text = "^" if found["raised"].lower() == "sup" else r"\_", found["text"]
        return sign + (text if text.isalnum() else f"({text})")
    return found["code"] or ("[A picture]" if found["picture"] else " ")


def _markdown(markdown: str) -> str:
    """Render Markdown for the terminal. Code blocks stay as they are, so they can be copied."""
    from rich.markdown import Markdown

    text = ""
    for number, part in enumerate(re.split(r"(?m)^```.*\n?", escape_control_chars(markdown))):
        if number % 2:
            text += f"\n{part}\n"
        elif part.strip():
            if screen().no_color or not screen().is_terminal:  # Exact words must still stand out.
                part = re.sub(r"`[^`]+`", r"`` \g<0> ``", part)
            # Markdown could spell a control character as an entity.
            part = re.sub(r"&#(x0*[0189][0-9a-f]?|0*(1[2-5]\d|[1-3]?\d));", "", part, flags=re.I)
            page = Markdown(CODE_OR_TAG.sub(_tag_as_text, part), style="none", hyperlinks=False)
            text += _rendered(page, min(screen().width, READING_WIDTH))
    return text


def facts(event: Event) -> str:
    limits = [
        f"{event.time_limit:g} s a case" if event.time_limit else "",
        f"{event.memory_limit} MB" if event.memory_limit else "",
    ]
    points = counted(event.points, "point")
    return " · ".join(filter(None, [event.id, event.alias, points, *limits]))


def _how_it_is_called(event: Event) -> str:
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
    title, line = Text(visible(event.title), "bold underline"), Text(visible(facts(event)), "dim")
    return _rendered(Group(title, line, "")) + _markdown(event.statement + _how_it_is_called(event))


def common_rules(event: Event) -> str:
    page = (places.FIXTURES / "README.md").read_text(encoding="utf-8")
    _, for_programs, for_functions = re.split(r"(?m)^# ", page)
    return "\n" + _markdown("## " + (for_functions if event.function else for_programs))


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
    return _rendered(table)


def show_samples(event: Event, language: Language) -> None:
    """Say where an event's sample files have been written, and how to try an attempt on them."""
    samples, attempt = map(places.shown, (samples_folder(event), attempt_path(event, language)))
    try_it = event.command("run", event.id, "--file", attempt, "--dir", samples)
    print_line(f"Wrote sample files to {samples}. Try them with: {try_it}")


def topic_list(events: Sequence[Event]) -> str:
    return _rendered(Text(visible(f"Topics: {', '.join(known_topics(events))}")))


def show_hints(event: Event, hints: Sequence[str], languages: Languages) -> None:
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


def _rows_that_fit(widths: dict[Program, int]) -> Iterator[list[Program]]:
    row: list[Program] = []
    for program, width in widths.items():
        if row and sum(widths[other] + GUTTER for other in row) + width > screen().width:
            yield row
            row = []
        row.append(program)
    yield row


def _whole_text(program: Program) -> str:
    return escape_control_chars(text_of(program.source))


def source_text(program: Program) -> str:
    """Return the program as a learner would write it, without the kit's hook for cleaning input."""
    return _whole_text(program).replace(CLEANING_HOOK, "")


def show_solutions(event: Event, models: Sequence[Program], *, whole: bool) -> None:
    from rich.syntax import Syntax

    top = places.CONTENT if event.built_in else event.home
    codes = {model: _whole_text(model) if whole else source_text(model) for model in models}
    titles = {m: visible(f"{m.language_title}: {m.source.relative_to(top)}") for m in models}
    widths = {m: max(map(len, [titles[m], *codes[m].splitlines()])) for m in models}

    def column(model: Program) -> Text:
        lexer = model.language.lexer if model.language else "text"
        code = Syntax("", lexer, theme="ansi_dark").highlight(codes[model])
        return Text.assemble((titles[model], "bold underline"), "\n", code, tab_size=4)

    for row in _rows_that_fit(widths):
        if len(row) == 1:  # The terminal wraps a long line, so that it can be copied whole.
            screen().print(column(row[0]), soft_wrap=True)
        else:
            grid = Table.grid(padding=(0, GUTTER))
            grid.add_row(*map(column, row))
            screen().print(grid)
    copy = event.command("solution", event.id, "--lang", models[0].language_id, "--raw")
    print_line(f"For a whole file: {copy}", "dim")


STYLE_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Pager:
    def __init__(self, text: str = "") -> None:
        """`text` must be safe to print, and may hold the terminal's codes for styles."""
        self._lines = deque(text.rstrip("\n").split("\n") if text else [])

    @property
    def has_more(self) -> bool:
        return bool(self._lines)

    def show_page(self, rows_kept_free: int) -> None:
        columns, rows = shutil.get_terminal_size()
        room = rows - rows_kept_free - 1  # The cursor takes a row.
        page: list[str] = []
        while self._lines:
            width = cell_len(STYLE_CODE.sub("", self._lines[0]).expandtabs())
            room -= max(1, -(-width // columns))
            if room < 0 and page:
                break
            page.append(self._lines.popleft())
        print("\n".join(page), file=sys.stdout, flush=True)
