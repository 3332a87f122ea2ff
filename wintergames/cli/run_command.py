"""`run`: a model answer or the user's own program, on the user's own input."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.event import Event
from wintergames.catalog.function import is_error, parse_arguments, parse_value
from wintergames.catalog.stored import cases_named, require_json, stored_cases
from wintergames.catalog.user_files import MAX_INPUT, as_utf8, read_input, user_case, write_back
from wintergames.cli.arguments import Kit, optional_path
from wintergames.errors import BuildError, ExitCode, InputError, KitError, UnavailableError
from wintergames.execution.spec import Limits
from wintergames.judging.checking import chosen_models
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.keys_and_signals import END_KEYS
from wintergames.languages import sources
from wintergames.practice.windows_paths import path_advice
from wintergames.reports.console import print_bytes, print_status, print_warning
from wintergames.reports.escaping import harmless
from wintergames.reports.excerpts import excerpt
from wintergames.reports.failures import answer_text
from wintergames.toolchain.program import Program, user_program

RUN = (
    "import runpy, sys; sys.path[0] = sys.argv.pop(1); runpy.run_module('common', None, '__main__')"
)
ROOMY = Limits(seconds=300, output_mb=256, memory_mb=4096, disk_mb=512, files=100_000)
"""For a user's own data, which may be far larger than any case."""


def cleaned(judge: Judge, event: Event, case: Case, *, if_inexact: str) -> tuple[Case, str]:
    """What a user typed or saved, in the statement's form, and any note on how it was read.

    What has no equal in that form is refused with the advice `if_inexact`. With no advice it is
    let through, for the Python solution, which copes with it.
    """
    if not event.has_cleaner:
        return case, ""
    common = places.CONTENT / "python/common"
    template = (sys.executable, "-X", "utf8", "-c", RUN, str(common.parent))
    flags = ("--exact", "--advice", if_inexact) if if_inexact else ("--copy",)
    asked = replace(case, arguments=(event.id, *flags))
    result = judge.execute(
        Trial(event, asked, Program(common / "__main__.py", None, template)), ROOMY
    )
    if result.status == ExitCode.BAD_INPUT:
        raise InputError(result.stderr.strip())
    if not (result.passed and result.answer):
        raise KitError(f"The input could not be read. {result.reason} {result.stderr}".strip())
    files = dict(case.files)
    for name, data in result.answer.files.items():
        if data is None:
            del files[name]
        else:
            files[name] = replace(files.get(name, File(data)), data=data)
    return replace(case, text=result.answer.text, files=files), result.stderr


@dataclass(frozen=True)
class Request:
    lang: str = ""
    file: str = ""
    command: str = ""
    input: str = ""
    case: str = ""
    dir: str = "."
    arguments: Sequence[str] = ()
    raw: bool = False


def read_case(event: Event, input_file: str, folder: str) -> Case:
    path = optional_path(input_file)
    if not path and event.input == "text" and sys.stdin.isatty():
        what = "arguments as a JSON object" if event.function else "input, if there is any"
        print_status(f"Type the {what}, then press {END_KEYS} on a new line.")
    case = user_case(event, path, Path(folder))
    if event.function:
        require_json(parse_arguments, case.text, places.shown(path) if path else "The input")
    return case


def _program(kit: Kit, event: Event, request: Request) -> Program:
    if request.file:
        return user_program(Path(request.file), request.command, kit.languages)
    if models := chosen_models(event, kit.languages, [request.lang] if request.lang else []):
        return models[0]
    where = f" in {request.lang}" if request.lang else ""
    raise InputError(f"{event.id} has no model answer{where}. Run your own program with --file.")


def _refuse_clashes(event: Event, request: Request) -> None:
    if request.input and request.case:
        raise InputError("--input and --case both name the input: give only one.")
    if event.input == "none" and request.input:
        raise InputError(f"{event.id} reads no input, so --input has no use. Did you mean --dir?")
    if request.lang and request.file:
        raise InputError("--lang names a model answer and --file your program: give only one.")
    if event.function and request.arguments:
        raise InputError("A function takes no --arg. Give its arguments as JSON, in the input.")
    own_arguments = request.arguments and not event.takes_args
    flags = {"--command": request.command, "--arg": own_arguments, "--raw": request.raw}
    for flag, given in flags.items():
        if given and not request.file:
            raise InputError(f"{flag} is for a program of your own: name it with --file.")


def _users_case(judge: Judge, trial: Trial, request: Request) -> Case:
    """The user's input, in the statement's form. A program of the user's own may need none."""
    typed = read_case(trial.event, request.input, request.dir)
    if request.file and (request.raw or not typed.text):
        return typed
    if request.file:
        advice = "change it, or add --raw to give your program the input as it is"
    else:
        advice = "" if trial.program.language_id == "python" else "leave out --lang"
    case, note = cleaned(judge, trial.event, typed, if_inexact=advice)
    sys.stderr.write(harmless(note))
    if request.file and case.text.split() != typed.text.split():
        print_status(
            "Your program gets the input in the statement's form. --raw leaves it as it is."
        )
    return case


def _with_needed_files(trial: Trial, request: Request) -> Case:
    """With the files that the program opens by name, as an entry of the Games opens skaters.txt.

    Of two with one name, the first of these counts: the event's own, the input file, the input's
    text under an official name, a file in the folder.
    """
    case, source, input_file = trial.case, trial.program.source, optional_path(request.input)
    text = sources.text_of(source).lower()

    def needed_in(folder: Path) -> dict[str, File]:
        paths = (p for p in sources.needed_files(source, folder) if folder in p.parents)
        named = (p for p in paths if p.name.lower() in text and p.stat().st_size <= MAX_INPUT)
        return {p.relative_to(folder).as_posix(): File(as_utf8(p.read_bytes())) for p in named}

    offers = []
    if input_file:
        beside = needed_in(input_file.parent.resolve())
        offers += [(name, file) for name, file in beside.items() if name == input_file.name]
    for name in [entry["input_file"] for entry in trial.event.pack if "input_file" in entry]:
        if case.text and name.lower() in text:  # It gets the line ends of the Competitors' Pack.
            data = re.sub(r"\r?\n", "\r\n", case.text).removesuffix("\r\n").encode()
            offers.append((name, File(data)))
    offers += [] if request.case else needed_in(Path(request.dir).resolve()).items()
    files = dict(case.files)
    for name, file in offers:
        if name.lower() not in map(str.lower, files):
            files[name] = file
    return replace(case, files=files)


def _failure(result: Result, *, is_model: bool) -> KitError:
    program = result.program
    if is_model and result.status == ExitCode.BAD_INPUT and program.language_id == "python":
        return InputError(result.stderr.strip())  # It has said what is wrong with the input.
    if result.verdict is Verdict.BUILD_ERROR:
        return BuildError(result.stderr)
    if result.verdict is Verdict.NOT_RUN:
        return UnavailableError(f"Not run: {result.reason}")
    said = excerpt(result.stderr, most_lines=40)
    return KitError(f"{said}\n{places.shown(program.source)} failed. {result.reason}".lstrip())


def _show(result: Result, request: Request) -> None:
    if result.passed and result.answer and result.event.function:
        value = parse_value(result.answer.text)
        if is_error(value):
            reason = f"The call failed: {value['error']}"
            result = replace(result, verdict=Verdict.CRASH, reason=reason, answer=None)
    answer = result.answer or Answer("")
    stdout, written = answer.text.encode(errors="surrogateescape"), Answer("", answer.written)
    if result.passed:
        sys.stderr.write(harmless(result.stderr))
    if request.file:  # A learner sees the output even if it fails, or the files cannot be kept.
        print_bytes(stdout)
    if not result.passed:
        raise _failure(result, is_model=not request.file)
    if not request.case:
        for path in write_back(result.event, written, Path(request.dir)):
            print_status(f"Wrote {places.shown(path)}")
    elif answer.written:
        print_status(f"In its scratch folder it wrote:\n{answer_text(written)}")
    if not request.file:
        print_bytes(stdout)


def run(kit: Kit, event_name: str, request: Request) -> ExitCode:
    event = kit.catalog.find(event_name)
    _refuse_clashes(event, request)
    trial = Trial(event, Case(), _program(kit, event, request))
    if request.case:
        visible = [case for case in stored_cases(event) if not case.secret]
        trial = replace(trial, case=cases_named(visible, [request.case])[0])
    with kit.judge() as judge:
        is_played = kind_of(event).is_interactive
        if not (is_played or request.case):
            trial = replace(trial, case=_users_case(judge, trial, request))
        case = _with_needed_files(trial, request) if request.file and not is_played else trial.case
        trial = replace(
            trial, case=replace(case, arguments=(*request.arguments,) or case.arguments)
        )
        if request.file:  # Before the run, since a program may pass over a failed open in silence.
            for advice in path_advice(trial.program, trial.case):
                print_warning(advice)
        if is_played:
            moves = optional_path(request.input)
            status = judge.attach(trial, read_input(event, moves).encode() if moves else None)
            return ExitCode.FAILED if status else ExitCode.PASSED
        _show(judge.execute(trial, ROOMY), request)
    return ExitCode.PASSED
