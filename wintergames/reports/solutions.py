"""Show model answers on a terminal, side by side where they fit."""

from collections.abc import Iterator, Sequence

from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.languages.program import Program
from wintergames.languages.sources import text_of
from wintergames.reports.console import print_line, screen
from wintergames.terminal import escape_control_chars, visible

GUTTER = 3
CLEANING_HOOK = """\
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
"""
"""Every built-in Python script has this before its call of `main`. No other language has one."""


def _rows_that_fit(widths: dict[Program, int]) -> Iterator[list[Program]]:
    """Group the programs, in order, into rows that are no wider than the screen."""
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
    """Print each model under its title. `whole` keeps the kit's hook in the source."""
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
