"""LaTeX or Markdown to the plain Markdown that the kit shows. pandoc reads it and writes it.

In between, its syntax tree loses what such Markdown lacks: formulas, notes and merged cells.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, groupby
from typing import Any
from xml.etree import ElementTree

from wintergames.errors import InputError
from wintergames.importing.formulas import as_text
from wintergames.judging.judge import Judge
from wintergames.languages.pandoc import find_pandoc

Node = dict[str, Any]
PACKAGE_MARKDOWN = "commonmark+pipe_tables+footnotes+tex_math_dollars+strikeout"
PLAIN_MARKDOWN = "commonmark+pipe_tables+strikeout-raw_html"
NO_ATTRIBUTES: list[Any] = ["", [], []]
DISPLAYED: list[Any] = ["", ["formula"], []]
"""The attributes of a span that holds a display formula."""
ON_THE_WEB = ("http://", "https://", "mailto:")
OLD_FONTS = re.compile(r"\\(tt|bf|it|rm)\b")
LAYOUT = re.compile(
    r"\\(begin\{\w+\}$|end\b|[be]group|\w+width|"
    r"noindent|centering|ragged|[hv](space|fill|skip)|(small|med|big)skip|"
    r"(new|clear)page|(no)?(page|line)break|set(length|counter)|label|[hc]line|par\b|"
    r"(tiny|small|large|huge|\w+size)\b|maketitle|usepackage|documentclass|relax|protect)",
    re.IGNORECASE,
)
"""The LaTeX commands that only arrange the page, whose loss is not worth a note."""


def _node(kind: str, content: object) -> Node:
    return {"t": kind, "c": content}


def _nodes(tree: Any, *kinds: str) -> Iterator[Node]:
    """Yield the outermost nodes in `tree` that are of one of `kinds`."""
    if isinstance(tree, dict) and tree.get("t") in kinds:
        yield tree
    elif isinstance(tree, dict | list):
        for part in tree.values() if isinstance(tree, dict) else tree:
            yield from _nodes(part, *kinds)


def _in_one_line(blocks: Any) -> list[Node]:
    """Return the text of `blocks` as inline nodes, with spaces in place of line breaks."""
    line: list[Node] = []
    for block in _nodes(blocks, "Para", "Plain", "CodeBlock"):
        for line_break in _nodes(block, "LineBreak"):
            line_break["t"] = "Space"
        if line:
            line.append({"t": "Space"})
        line += [_node("Code", block["c"])] if block["t"] == "CodeBlock" else block["c"]
    return line


def _paragraph(words: list[Node]) -> Node:
    """Return a paragraph of `words`, split so that each display formula has one of its own."""
    paragraphs = []
    for _, run in groupby(words, lambda word: word["t"] == "Span" and word["c"][0] == DISPLAYED):
        kept = dropwhile(lambda word: word["t"] in ("Space", "SoftBreak"), run)
        paragraphs.append(_node("Para", list(kept)))
    return _node("Div", [NO_ATTRIBUTES, paragraphs]) if paragraphs[1:] else _node("Para", words)


def _plain_table(content: list[Any]) -> Node:
    """Return a table with no merged cells, whose first row is the head.

    A cell that spans rows is repeated in each.
    """
    _, (_, caption), columns, head, bodies, foot = content
    rows = head[1] + [row for body in bodies for row in body[2] + body[3]] + foot[1]
    grid: list[dict[int, list[Node]]] = [{} for _ in rows]
    for top, (_, cells) in enumerate(rows):
        for *_, height, width, blocks in cells:
            left = next(at for at in range(len(grid[top]) + 1) if at not in grid[top])
            for row in grid[top : top + height]:
                row |= {at: [] for at in range(left, min(left + width, len(columns)))}
                row[left] = [_node("Plain", _in_one_line(blocks))]
    places, default = range(len(columns)), {"t": "AlignDefault"}
    plain = [
        [NO_ATTRIBUTES, [[NO_ATTRIBUTES, default, 1, 1, row.get(at, [])] for at in places]]
        for row in grid
    ]
    specs = [[alignment, {"t": "ColWidthDefault"}] for alignment, _ in columns]
    parts = [[NO_ATTRIBUTES, plain[:1]], [[NO_ATTRIBUTES, 0, [], plain[1:]]], [NO_ATTRIBUTES, []]]
    table = _node("Table", [NO_ATTRIBUTES, [None, []], specs, *parts])
    return _node("Div", [NO_ATTRIBUTES, [table, _node("Para", _in_one_line(caption))]])


def _skipped_commands(log: str) -> list[str]:
    """Return the LaTeX commands and environments that pandoc's log says it has skipped."""
    skipped = re.findall(r"(?s)Skipped '(.*?)\s*' at ", log)
    starts = (piece[:30] for piece in skipped if not LAYOUT.match(piece))
    return re.findall(r"(?m)^\\begin\{\w+\}|^\\\w+", "\n".join(starts))


class Converter:
    """Converts a statement with pandoc, and keeps a list of the LaTeX that it loses."""

    def __init__(self, judge: Judge, picture: Callable[[str], str | None]) -> None:
        """`picture` maps a picture's address to its address in the event, or to None."""
        self._judge, self._picture = judge, picture
        self._command = find_pandoc(judge.settings)
        self._formulas: dict[str, str] = {}
        self._top_heading = 1
        self.lost: list[str] = []
        """The pieces of LaTeX that could not be read."""

    def _pandoc(self, text: str, source: str, target: str) -> str:
        """Convert `text` from the format `source` to `target`, and note any LaTeX that is lost.

        pandoc runs with --sandbox, so that it opens no file that a statement names.
        """
        flags = ["--sandbox", "--verbose", "--mathml", "--wrap=none", "--eol=lf"]
        argv = [*self._command.argv, *flags, "--from", source, "--to", target]
        outcome = self._judge.toolchain.run_tool(replace(self._command, argv=argv), text)
        if outcome.exceeded:
            raise InputError(f"pandoc ran out of {outcome.exceeded.value}")
        if outcome.status:
            # Pick out the cause, which lies between pandoc's log and a copy of the faulty line.
            causes = re.findall(
                r"(?m)^(?:Error at \(line \d+|unexpected|expecting|Loop).*", outcome.stderr
            )
            raise InputError(" ".join(causes).strip() or " ".join(outcome.stderr.split())[-200:])
        if source == "latex":
            self.lost += _skipped_commands(outcome.stderr)
        return outcome.stdout.decode()

    def convert(self, text: str, *, is_latex: bool) -> str:
        """Convert LaTeX, or else a package's Markdown, to plain Markdown."""
        # Go by way of HTML, since Markdown may hold pictures and tables written in HTML.
        if not is_latex:
            text = self._pandoc(text, PACKAGE_MARKDOWN, "html")
        tree = json.loads(self._pandoc(text, "latex" if is_latex else "html", "json"))
        self._top_heading = min((each["c"][0] for each in _nodes(tree, "Header")), default=1)
        self._read_formulas(tree)
        # The parser's hook visits every node of the tree, the innermost first.
        plain = json.loads(json.dumps(tree), object_hook=self._plain)
        return self._pandoc(json.dumps(plain), "json", PLAIN_MARKDOWN)

    def _read_formulas(self, tree: Node) -> None:
        """Convert all the tree's formulas to text, through MathML, in one run of pandoc."""
        formulas = list({each["c"][1] for each in _nodes(tree["blocks"], "Math")})
        modern = (OLD_FONTS.sub(r"\\math\1", source) for source in formulas)
        blocks = [_node("Para", [_node("Math", [{"t": "InlineMath"}, tex])]) for tex in modern]
        html = self._pandoc(json.dumps(tree | {"blocks": blocks}), "json", "html")
        for source, paragraph in zip(formulas, html.split("<p>")[1:], strict=True):
            if found := re.search(r"(?s)<math.*</math>", paragraph):
                with suppress(ElementTree.ParseError):
                    self._formulas[source] = as_text(ElementTree.fromstring(found[0]))

    def _formula(self, source: str, *, is_displayed: bool) -> Node:
        """Return the node for a formula's text, or for its LaTeX if that could not be read."""
        if (text := self._formulas.get(source)) is None:
            self.lost.append(f"${' '.join(source.split())[:30]}$")
            return _node("Code", [NO_ATTRIBUTES, " ".join(source.split())])
        parts = [_node("Str", text)]
        if len(text) == 1 and text.isalpha():
            return _node("Emph", parts)
        return _node("Span", [DISPLAYED if is_displayed else NO_ATTRIBUTES, parts])

    def _image(self, words: list[Node], address: str) -> Node:
        """Return the node for a picture: itself, a link if it is a PDF, or only its `words`."""
        if words == [_node("Str", "image")]:  # pandoc says this of a picture with no description.
            words = []
        if not (new_address := self._picture(address)):
            return _node("Span", [NO_ATTRIBUTES, words])
        kind = "Link" if new_address.lower().endswith(".pdf") else "Image"
        return _node(kind, [NO_ATTRIBUTES, words or [_node("Str", "A picture")], [new_address, ""]])

    def _plain(self, node: Node) -> Node:
        """Return `node` in a form that plain Markdown has. Its children are converted already."""
        match node.get("t"), node.get("c"):
            case "Math", [kind, source]:
                return self._formula(source, is_displayed=kind["t"] == "DisplayMath")
            case "Para", list(words):
                return _paragraph(words)
            case "Note", list(blocks):
                line = [_node("Str", " ("), *_in_one_line(blocks), _node("Str", ")")]
                return _node("Span", [NO_ATTRIBUTES, line])
            case "Header", [level, _, words]:
                return _node(
                    "Header", [min(level - self._top_heading + 2, 6), NO_ATTRIBUTES, words]
                )
            case "CodeBlock", [[_, classes, _], code]:
                return _node("CodeBlock", [["", classes[:1] or ["text"], []], code])
            case "Table", list(content):
                return _plain_table(content)
            case "Figure", [_, [_, caption], blocks]:
                return _node(
                    "Div", [NO_ATTRIBUTES, [*blocks, _node("Para", _in_one_line(caption))]]
                )
            case "Link", [_, words, [address, _]] if not address.startswith(ON_THE_WEB):
                return _node("Span", [NO_ATTRIBUTES, words])
            case "Image", [_, words, [address, _]]:
                return self._image(words, address)
        return node
