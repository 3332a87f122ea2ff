"""Everything on one page that needs no network and runs no script."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from wintergames.catalog.event import Event
from wintergames.judging.chances import METHODS
from wintergames.judging.results import Result, exit_code
from wintergames.languages.language import Language, all_languages
from wintergames.practice.scorecard import Scorecard
from wintergames.reports import heatmap
from wintergames.reports.failures import failures
from wintergames.reports.summary import matrix, reasons_not_run, tally


def _statement(event: Event) -> Markup:
    """The statement, fitted under the page's own headings."""
    markdown = MarkdownIt("commonmark", {"html": False}).disable("image")
    body = event.statement.partition("\n")[2].replace("\n## ", "\n#### ")
    return Markup(markdown.render(body).replace("<pre>", '<pre tabindex="0">'))


def _program(event: Event, language: Language) -> Markup:
    source = language.solution(event.id)
    code = source.read_text(encoding="utf-8", errors="replace") if source.exists() else ""
    return Markup(highlight(code, get_lexer_by_name(language.id), HtmlFormatter(nowrap=True)))


def _code_styles(style: str) -> Markup:
    return Markup("\n".join(HtmlFormatter(style=style).get_token_style_defs(".code")))


def _runs(row: Sequence[float]) -> Iterator[tuple[int, int, str]]:
    """The start, length and colour of each stretch of one shade."""
    start = 0
    for shade, cells in groupby(row, heatmap.shade_of):
        length = len(list(cells))
        yield start, length, shade.colour
        start += length


def write_html(results: Sequence[Result], scorecard: Scorecard, path: Path) -> None:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").render(
        when=datetime.now().astimezone(),
        tally=tally(results),
        outcome=exit_code(results).name.lower(),
        matrix=matrix(results),
        failures=failures(results),
        not_run=reasons_not_run(results),
        scorecard=scorecard,
        grids={method.name: method.grid() for method in METHODS},
        heatmap=heatmap,
        runs=_runs,
        languages=all_languages(),
        statement=_statement,
        program=_program,
        code_styles=_code_styles,
    )
    path.write_text(page, encoding="utf-8", errors="replace")
