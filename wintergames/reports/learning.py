"""Statements, hints, model answers and the scorecard, on a terminal."""

import re
from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.markdown import Markdown
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from wintergames import places
from wintergames.catalog.event import Event, all_events
from wintergames.languages.language import Language
from wintergames.practice.progress import Progress
from wintergames.practice.scorecard import language_titles, scorecard
from wintergames.reports.console import console, new_table, print_line
from wintergames.reports.text import counted, visible

GUTTER = 3
READING_WIDTH = 100


def _show_markdown(markdown: str) -> None:
    """Examples are printed as they are, tabs and all, so that they can be copied."""
    for number, part in enumerate(markdown.split("```")):
        if number % 2:
            example = part.partition("\n")[2]
            console.file.write(f"\n{example}\n")
        elif part.strip():
            if console.no_color or not console.is_terminal:  # Exact words must still stand out.
                part = re.sub(r"`[^`]+`", r"`` \g<0> ``", part)
            page = Markdown(part, style="none", hyperlinks=False)
            console.print(page, width=min(console.width, READING_WIDTH))


def show_statement(event: Event) -> None:
    print_line(event.title, "bold underline")
    print_line(f"{event.id} · {event.alias} · {counted(event.points, 'point')}\n", "dim")
    _show_markdown(event.statement.partition("\n")[2])


def show_common_rules() -> None:
    print_line()
    _show_markdown("#" + (places.FIXTURES / "README.md").read_text(encoding="utf-8"))


def show_events(progress: Progress) -> None:
    titles = language_titles(progress)
    table = new_table("", "Event", "Title", "Points", "Solved in")
    table.columns[1].no_wrap = True
    table.columns[3].justify = "right"
    division = ""
    for event in all_events():
        if event.division != division:
            table.add_section()
            table.add_row("", Text(event.division.upper(), "bold"))
            division = event.division
        solved = visible(", ".join(titles[language] for language in progress.languages(event)))
        table.add_row(event.alias, event.id, event.title, str(event.points), Text(solved, "green"))
    console.print(table)


def show_hints(event: Event, hints: Sequence[str]) -> None:
    for number, hint in enumerate(hints, 1):
        style = "" if number == len(hints) else "dim"
        console.print(f"Hint {number} of {len(event.hints)}: {hint}", style=style)
    if len(hints) == len(event.hints):
        print_line(
            f"There are no more. The model answers: {places.command('solution', event.id)}", "dim"
        )


def show_scorecard(progress: Progress) -> None:
    card = scorecard(progress)
    table = new_table("Division", *map(visible, card.columns))
    for column in table.columns[1:]:
        column.justify = "right"
    for division, points in card.rows.items():
        table.add_row(division, *map(str, points), style="bold" if division == "total" else "")
    console.print(table)
    print_line(f"\n{card.sentence}")


def _rows_that_fit(widths: dict[Language, int]) -> Iterator[list[Language]]:
    row: list[Language] = []
    for language, width in widths.items():
        if row and sum(widths[other] + GUTTER for other in row) + width > console.width:
            yield row
            row = []
        row.append(language)
    yield row


def show_solutions(event: Event, languages: Sequence[Language]) -> None:
    codes = {each: each.solution(event.id).read_text(encoding="utf-8") for each in languages}
    titles = {
        each: f"{each.title}: {each.solution(event.id).relative_to(places.CONTENT)}"
        for each in codes
    }
    widths = {each: max(map(len, [titles[each], *codes[each].splitlines()])) for each in codes}
    for row in _rows_that_fit(widths):
        grid = Table.grid(padding=(0, GUTTER))
        grid.add_row(
            *(
                Group(
                    Text(titles[each], "bold underline"),
                    Syntax(
                        codes[each],
                        each.id,
                        theme="ansi_dark",
                        word_wrap=True,
                        code_width=min(widths[each], console.width),
                    ),
                )
                for each in row
            )
        )
        console.print(grid)
