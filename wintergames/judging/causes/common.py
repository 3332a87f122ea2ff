"""The mistakes that beginners make anywhere. One is named only if it explains every failure."""

import re
from collections.abc import Sequence

from wintergames.judging.causes import layouts
from wintergames.judging.causes.advice import advice_for
from wintergames.judging.causes.layouts import is_right, output
from wintergames.judging.results import Result, Verdict
from wintergames.languages.sources import text_of

PAST_THE_END = re.compile(r"EOFError|NoSuchElementException|ReadKey|Input past end of file")
NO_SUCH_FILE = re.compile(
    r"No such file|(File|Directory)NotFound|NoSuchFile|ENOENT|Cannot find (path|drive)|"
    r"Could not find (file|a part)|(File|Path) not found",
    re.IGNORECASE,
)
PYTHON_2 = {
    r"Missing parentheses in call to 'print'": "print(x), with brackets",
    r"multiple exception types must be parenthesized": "`except Error as error:`",
    r"name 'raw_input' is not defined": "input() for raw_input()",
    r"name 'xrange' is not defined": "range() for xrange()",
    r"name '(unicode|basestring|long|unichr)' is not defined": "str, int and chr()",
    r"'dict' object has no attribute '(iter(items|keys|values)|has_key)'": ".items() and `in`",
}
DEFINITION = re.compile(
    r"(?im)^(?:async |public |private )?(?:def|function|filter|sub|class) +([\w-]+).*"
    r"(?:\n(?:[ \t{}].*|end\b.*|$))*"
)
"""A function, with the indented lines that follow it."""


def python_2(failure: Result) -> str:
    """Say what to write instead, if the failure's error is one that only Python 2's forms give."""
    forms = (new for old, new in PYTHON_2.items() if re.search(old, failure.stderr))
    if failure.program.language_id == "python" and (new := next(forms, None)):
        return f"it is written in Python 2, and runs in Python 3. Write {new}."
    return ""


def _crash_after_the_answer(results: Sequence[Result]) -> str:
    """Describe a program that always prints the right answer and then crashes."""
    if any(result.case.exit_code for result in results):
        return ""
    if not all(r.verdict is Verdict.CRASH and is_right(r, output(r)) for r in results):
        return ""
    if all(PAST_THE_END.search(result.stderr) for result in results):
        return (
            "it prints the right answer and then reads more input than there is. Leave out any "
            "last 'Press Enter': nobody is there to press it."
        )
    return "it prints the right answer, but does not end with exit code 0."


def _missing_file(results: Sequence[Result]) -> str:
    """Describe a program whose every run reports a file that is not there."""
    failed = [result for result in results if result.failed]
    if len(failed) < 2 or not all(NO_SUCH_FILE.search(result.stderr) for result in results):
        return ""
    event = results[0].event
    advice = ["it opens a file that is not there."]
    if event.input == "text":
        advice.append("Read the input from standard input, and not from a file.")
    if event.folder.needs:
        advice.append(f"Find {', '.join(event.folder.needs)} in the current folder.")
    return " ".join(advice)


def _uncalled_function(result: Result) -> str:
    """Name the file's last function, if the code outside its functions mentions none of them."""
    source, comment = text_of(result.program.source), re.escape(result.program.comment_sign or "#")
    code = re.sub(rf"(?s:<#.*?#>)|(?m:^[ \t]*{comment}.*)", "", source.replace("\r", ""))
    names, outside = DEFINITION.findall(code), DEFINITION.sub("", code)
    is_called = any(re.search(rf"(?i)\b{re.escape(name)}\b", outside) for name in names)
    is_a_script = result.program.language_id not in ("java", "csharp")
    return names[-1] if names and is_a_script and not is_called else ""


def _silence(results: Sequence[Result]) -> str:
    """Describe a program that never prints or writes anything."""
    for result in results:
        if result.status or not result.answer or output(result).strip() or result.answer.written:
            return ""
    if name := _uncalled_function(results[0]):
        advice = advice_for("uncalled", results[0].program.language_id)
        return f"it defines {name}, but never calls it. {advice}"
    return "" if results[0].event.folder.writes else "your program prints nothing."


def common_mistake(results: Sequence[Result]) -> str:
    """Describe the mistake that explains all these failures, with advice, or return nothing."""
    if not results[0].event.function:
        mistakes = (find(results) for find in (_missing_file, _silence, _crash_after_the_answer))
        if found := next(filter(None, mistakes), ""):
            return found
    if mistake := layouts.mistake_in(results):
        return f"{mistake.sentence} {advice_for(mistake.name, results[0].program.language_id)}"
    return ""
