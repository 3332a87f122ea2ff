"""A package's statement, as an event's README.md with its pictures."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote

from wintergames.catalog.pictures import PICTURE_SUFFIXES
from wintergames.errors import InputError, listed
from wintergames.importing.cases import PackagedCase
from wintergames.importing.converting import Converter
from wintergames.importing.package import Package
from wintergames.judging.judge import Judge

STATEMENT = re.compile(r"(?:(?:problem_)?statement/)?problem(?:\.([\w-]+))?\.(md|tex|pdf)")
LONGEST, MOST_INPUTS = 500_000, 100
SAMPLES = re.compile(r"\s*\\?\{\\?\{(nextsample|remainingsamples)\\?\}\\?\}\s*")
INPUT = re.compile(
    r"(?P<kept>\\[\\%]|%.*)|\\(?P<command>input|include|verbatiminput|lstinputlisting)"
    r"(?:\[.*?\])?\s*\{(?P<name>[^{}]*)\}"
)
# These are the macros of the format's LaTeX class. They stand on one line, so that pandoc's errors
# have the statement's own line numbers.
PREAMBLE = "".join(
    [
        r"\newcommand{\problemname}[1]{}",
        r"\newcommand{\illustration}[3]{\par\includegraphics{#2}\par #3\par}",
        r"\newcommand{\nextsample}{\par\{\{nextsample\}\}\par}",
        r"\newcommand{\remainingsamples}{\par\{\{remainingsamples\}\}\par}",
        # pandoc would drop what these hold.
        r"\newcommand{\fbox}[1]{#1}\newcommand{\makebox}[2][]{#2}",
        r"\newcommand{\scalebox}[2]{#2}\newcommand{\resizebox}[3]{#3}",
        r"\renewenvironment{wrapfigure}[3][]{\begin{figure}}{\end{figure}}",
        *(
            rf"\newenvironment{{{part}}}{{\section*{{{part}}}}}{{}}"
            for part in ("Input", "Output", "Interaction")
        ),
    ]
)


def _names(value: object, depth: int = 2) -> list[str]:
    """List the names in a value, which is a name, a table with one, or a list of those."""
    if isinstance(value, list):
        return [name for item in value[:20] for name in _names(item, depth - 1)] if depth else []
    value = value.get("name") if isinstance(value, dict) else value
    return [" ".join(re.sub(r"<.*?>", "", value).split())] if isinstance(value, str) else []


def _credits(package: Package) -> str:
    """Return a line that names the authors, the source and the licence, as most licences ask."""
    values = package.problem.values
    credits = values.get("credits", values.get("author"))
    parts = {
        "By": _names(credits.get("authors") if isinstance(credits, dict) else credits),
        "Source:": _names(values.get("source")),
        "Rights:": _names(values.get("rights_owner")),
        "Licence:": _names(values.get("license")),
    }
    return " ".join(f"{label} {listed(names)}." for label, names in parts.items() if names)


def _fenced(label: str, text: str) -> str:
    """Put `text` in a Markdown code block, whose fence is longer than any in the text."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{label}\n{text.removesuffix(chr(10))}\n{fence}\n"


def _examples(package: Package, samples: Sequence[PackagedCase]) -> Iterator[str]:
    """Yield a Markdown section for each sample, from the files meant for display if it has any."""
    for number, sample in enumerate(samples, 1):
        text = f"## Example {number}\n" if len(samples) > 1 else "## Example\n"
        if sample.args:
            text += "\n" + _fenced("arguments", " ".join(sample.args))
        for label, *suffixes in [
            ("input", ".in.statement", ".in"),
            ("output", ".ans.statement", ".out", ".ans"),
        ]:
            names = (f"data/{sample.name}{suffix}" for suffix in suffixes)
            shown = next(name for name in names if name in package.files)
            text += "\n" + _fenced(label, package.text(shown))
        yield text


class Statement:
    """The package's English statement, or else its first. Without any, the event gets a stub."""

    def __init__(self, package: Package) -> None:
        found = [match for name in package.files if (match := STATEMENT.fullmatch(name))]
        found.sort(key=lambda each: (not (each[1] or "en").startswith("en"), each[2] == "pdf"))
        self._package = package
        self._name, self._language = (found[0][0], found[0][1] or "en") if found else ("", "en")
        self._inputs = 0
        self._files: dict[str, bytes] = {}
        if len(found) > 1:
            package.left_out.append(f"Other statements: {listed(each[0] for each in found[1:])}.")

    def _find(self, address: str, suffixes: Sequence[str]) -> str | None:
        """Find a file that the statement names. It must not be a secret case or a submission."""
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self._name), address.strip()))
        found = next((name + end for end in suffixes if name + end in self._package.files), None)
        if found and not found.startswith(("data/secret/", "submissions/")):
            return found
        self._package.left_out.append(
            f"{address}, which the statement names: it is no public file of the package."
        )
        return None

    def _add_picture(self, address: str) -> str | None:
        """Copy a picture into the event, and return its address there. None if it is left out."""
        if not (name := self._find(unquote(address), ("", *PICTURE_SUFFIXES, ".PNG", ".JPG"))):
            return None
        if not name.lower().endswith(PICTURE_SUFFIXES):
            self._package.left_out.append(f"{name}: no browser shows such a picture.")
            return None
        data = self._package.files[name].read_bytes()
        path = re.sub(r"[^\w.-]", "-", PurePosixPath(name).name)
        while self._files.setdefault(f"pictures/{path}", data) != data:
            path = f"other-{path}"
        return f"pictures/{path}"

    def _read(self, name: str) -> str:
        if self._package.files[name].stat().st_size > LONGEST:
            raise InputError(f"{self._package.place}/{name} is larger than {LONGEST // 1000} KB.")
        return self._package.text(name)

    def _expand_input(self, match: re.Match[str]) -> str:
        """Replace a match of INPUT by the text of the file that it names. A comment is kept."""
        if match["kept"]:
            return match[0]
        self._inputs += 1
        if self._inputs > MOST_INPUTS:
            place = f"{self._package.place}/{self._name}"
            raise InputError(f"{place} brings in more than {MOST_INPUTS} files, or itself.")
        if not (name := self._find(match["name"], (".tex", ""))):
            return ""
        if match["command"] in ("input", "include"):
            return INPUT.sub(self._expand_input, self._read(name))
        return f"\\begin{{verbatim}}\n{self._read(name).rstrip()}\n\\end{{verbatim}}"

    def _expanded_latex(self) -> str:
        """Return the statement's LaTeX, with its input files and its constants filled in."""
        text = INPUT.sub(self._expand_input, self._read(self._name))
        constants = self._package.constants
        text = re.sub(r"\\problemname\b(?!\s*\{)", "", text)
        return re.sub(r"\\constant\{([\w.]+)\}", lambda use: constants.get(use[1], use[0]), text)

    def _body(self, judge: Judge) -> str:
        """Return the statement as Markdown. One that pandoc cannot read is returned unconverted."""
        package, is_latex = self._package, self._name.endswith(".tex")
        if not self._name:
            package.left_out.append("A statement, which the package lacks. Write it in README.md.")
            return "The package came without a statement.\n"
        if self._name.endswith(".pdf"):
            package.left_out.append(f"The text of {self._name}: README.md links to the PDF.")
            return (
                f"The statement is [a PDF]({self._add_picture(PurePosixPath(self._name).name)}).\n"
            )
        text = (
            self._expanded_latex() if is_latex else package.with_constants(self._read(self._name))
        )
        converter = Converter(judge, self._add_picture)
        try:
            body = converter.convert(PREAMBLE + text if is_latex else text, is_latex=is_latex)
        except (InputError, RecursionError) as error:
            package.left_out.append(f"The layout of {self._name}, which stays as it is: {error}.")
            return _fenced("latex", re.sub(r"(?<!\\)%.*", "", text)) if is_latex else text
        if converter.lost:
            lost = listed(dict.fromkeys(converter.lost))
            package.left_out.append(f"LaTeX that could not be converted: {lost}. Read README.md.")
        return body

    def _title(self, judge: Judge) -> str:
        """Return the problem's name from its settings, or else from its LaTeX. It may have none."""
        problem = self._package.problem
        if isinstance(problem.values.get("name"), dict):
            names = problem.table("name")
            return names.text(self._language) or names.text(next(iter(names.values), ""))
        if problem.has("name") or not self._name.endswith(".tex"):
            return problem.text("name") or self._package.domjudge_setting("name")
        return self._latex_title(judge)

    def _latex_title(self, judge: Judge) -> str:
        """Return the name in the statement's `plainproblemname` comment or `problemname` macro."""
        text = self._read(self._name)
        if plain := re.search(r"%%\s*plainproblemname:(.*)", text):
            return plain[1]
        named = re.search(r"(?m)^[^%\n]*\\problemname\{((?:[^{}]|\{[^{}]*\})*)\}", text)
        if named and re.search(r"[\\$~`{]|--", named[1]):
            with suppress(InputError):
                markdown = Converter(judge, self._add_picture).convert(named[1], is_latex=True)
                return re.sub(r"\\(\W)|[*`]", r"\1", markdown)
        return named[1] if named else ""

    def files(
        self, judge: Judge, samples: Sequence[PackagedCase], event_id: str
    ) -> dict[str, bytes]:
        """Return README.md and its pictures. Samples that the statement does not place go last."""
        examples = _examples(self._package, samples)

        def examples_for(tag: re.Match[str]) -> str:
            placed = next(examples, "") if tag[1] == "nextsample" else "\n".join(examples)
            return f"\n\n{placed}\n" if placed else "\n\n"

        title = " ".join(self._title(judge).split()) or event_id
        body = SAMPLES.sub(examples_for, self._body(judge))
        parts = [f"# {title}", body, *examples, _credits(self._package)]
        text = "\n\n".join(part.strip("\n") for part in parts if part.strip()) + "\n"
        return {"README.md": text.encode(errors="replace"), **self._files}
