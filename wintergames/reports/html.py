"""The HTML report: one page that needs no network and runs no script."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from wintergames.catalog.event import Event
from wintergames.errors import ExitCode
from wintergames.files import save
from wintergames.judging.results import Result, Verdict, exit_code
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers
from wintergames.practice.scorecard import Scorecard
from wintergames.practice.shuffles import METHODS
from wintergames.reports import heatmap
from wintergames.reports.failures import failures
from wintergames.reports.markdown import as_html
from wintergames.reports.pages import render
from wintergames.reports.solutions import source_text
from wintergames.reports.study import facts
from wintergames.reports.summary import LEFT_OUT, matrix, reasons_not_run, tally


def _highlighted(program: Program) -> Markup:
    try:
        lexer = get_lexer_by_name(program.language.lexer if program.language else "text")
    except ClassNotFound:
        lexer = TextLexer()
    return Markup(highlight(source_text(program), lexer, HtmlFormatter(nowrap=True)))


def _code_styles(style: str) -> Markup:
    return Markup("\n".join(HtmlFormatter(style=style).get_token_style_defs(".code")))


def _stretches(row: Sequence[float]) -> Iterator[tuple[int, int, str]]:
    """Yield the start, length and colour of each stretch of one shade in `row`."""
    start = 0
    for shade, cells in groupby(row, heatmap.shade_of):
        length = len(list(cells))
        yield start, length, shade.colour
        start += length


def write_html(
    events: Sequence[Event],
    languages: Languages,
    results: Sequence[Result],
    unchecked: Sequence[str],
    scorecard: Scorecard,
    path: Path,
) -> None:
    """Write the report to `path`. `unchecked` has a sentence for each thing that was not run."""
    code = exit_code(results)
    is_complete = results and not unchecked
    page = render(
        "report.html",
        when=datetime.now().astimezone(),
        tally=tally(results),
        outcome=code.name.lower() if is_complete or code is ExitCode.FAILED else "not_run",
        matrix=matrix(results),
        failures=[failed.described() for failed in failures(results)],
        unchecked=[*unchecked, *(f"Not run: {reason}" for reason in reasons_not_run(results))],
        scorecard=scorecard,
        grids={method.name: method.grid() for method in METHODS},
        heatmap=heatmap,
        stretches=_stretches,
        models={event: model_answers(event, languages) for event in events},
        facts=facts,
        left_out=LEFT_OUT if any(r.verdict is Verdict.LEFT_OUT for r in results) else "",
        as_html=as_html,
        highlighted=_highlighted,
        code_styles=_code_styles,
    )
    save(path, page)
