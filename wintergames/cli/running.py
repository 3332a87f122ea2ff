"""One use of `run`: a model answer or the user's own program, on the user's own input."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.function import is_error, parse_value
from wintergames.catalog.stored import cases_named, require_json, stored_cases
from wintergames.catalog.user_files import read_input, user_case, write_back
from wintergames.cli.kit import Kit, optional_path
from wintergames.errors import BuildError, ExitCode, InputError, KitError, UnavailableError
from wintergames.judging.cleaning import ROOMY, cleaned
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.kinds.dialogue import Dialogue
from wintergames.judging.results import CANNOT_RUN, Result, Verdict
from wintergames.keys_and_signals import END_KEYS
from wintergames.languages.program import Program, chosen_models, user_program
from wintergames.languages.runnable import Runnable
from wintergames.practice.named_files import with_named_files
from wintergames.practice.windows_paths import path_advice
from wintergames.reports.console import print_bytes, print_status, print_warning
from wintergames.reports.excerpts import excerpt
from wintergames.reports.failures import answer_text
from wintergames.terminal import escape_control_chars


def read_case(event: Event, input_file: str, folder: str) -> Case:
    """Make a case of the flags --input and --dir. Without a file, read standard input."""
    path = optional_path(input_file)
    if not path and event.input == "text" and sys.stdin.isatty():
        what = "arguments as a JSON object" if event.function else "input, if there is any"
        print_status(f"Type the {what}, then press {END_KEYS} on a new line.")
    case = user_case(event, path, Path(folder))
    if event.function:
        source = places.shown(path) if path else "The input"
        require_json(event.function.parse_calls, case.text, source)
    return case


@dataclass(frozen=True)
class Run:
    """One use of `run`. The fields after the first are its flags, which its help explains."""

    event: Event
    lang: str
    file: str
    command: str
    input: str
    case: str
    dir: str
    arguments: Sequence[str]
    raw: bool

    def on(self, kit: Kit) -> ExitCode:
        """Run the program once, and show its output. Raises KitError if it fails."""
        self._refuse_clashing_flags()
        program, kind = self._program(kit), kind_of(self.event)
        with kit.judge() as judge:
            runnable = judge.build(self.event, program, ROOMY).fresh()
            if isinstance(kind, Dialogue):
                return self._play(kind, runnable)
            case = self._for_program(program, self._input(judge, program))
            try:
                result = kind.execute(runnable, case, keep_files=True)
            except CANNOT_RUN as error:
                result = Result.stopped(runnable, case, error)
        self._show(result)
        return ExitCode.PASSED

    def _play(self, dialogue: Dialogue, runnable: Runnable) -> ExitCode:
        """Let the user play against the program, at the keyboard or with the moves in --input."""
        case = dialogue.with_arguments(self._for_program(runnable.program, self._stored_case()))
        moves = optional_path(self.input)
        status = runnable.attach(case, read_input(self.event, moves).encode() if moves else None)
        return ExitCode.FAILED if status else ExitCode.PASSED

    def _input(self, judge: Judge, program: Program) -> Case:
        """Return the stored case or the user's input, with any file that their program names."""
        case = self._stored_case() if self.case else self._users_case(judge, program)
        if not self.file:
            return case
        folder = None if self.case else Path(self.dir)
        return with_named_files(self.event, case, program, optional_path(self.input), folder)

    def _refuse_clashing_flags(self) -> None:
        event = self.event
        if self.input and self.case:
            raise InputError("--input and --case both name the input: give only one.")
        if event.input == "none" and self.input:
            raise InputError(
                f"{event.id} reads no input, so --input has no use. Did you mean --dir?"
            )
        if self.lang and self.file:
            raise InputError("--lang names a model answer and --file your program: give only one.")
        if event.function and self.arguments:
            raise InputError("A function takes no --arg. Give its arguments as JSON, in the input.")
        own_arguments = self.arguments and not event.takes_args
        flags = {"--command": self.command, "--arg": own_arguments, "--raw": self.raw}
        for flag, given in flags.items():
            if given and not self.file:
                raise InputError(f"{flag} is for a program of your own: name it with --file.")

    def _program(self, kit: Kit) -> Program:
        if self.file:
            return user_program(Path(self.file), self.command, kit.languages)
        if models := chosen_models(self.event, kit.languages, [self.lang] if self.lang else []):
            return models[0]
        where = f" in {self.lang}" if self.lang else ""
        raise InputError(
            f"{self.event.id} has no model answer{where}. Run your own program with --file."
        )

    def _stored_case(self) -> Case:
        """Return the case that --case names, or else an empty one."""
        if not self.case:
            return Case()
        return cases_named([c for c in stored_cases(self.event) if not c.secret], [self.case])[0]

    def _users_case(self, judge: Judge, program: Program) -> Case:
        """Read the user's input, and put it in the statement's form unless told not to."""
        typed = read_case(self.event, self.input, self.dir)
        if self.file and (self.raw or not typed.text):
            return typed
        if self.file:
            advice = "change it, or add --raw to give your program the input as it is"
        else:
            advice = "" if program.language_id == "python" else "leave out --lang"
        case, note = cleaned(judge, self.event, typed, if_inexact=advice)
        sys.stderr.write(escape_control_chars(note))
        if self.file and case.text.split() != typed.text.split():
            print_status(
                "Your program gets the input in the statement's form. --raw leaves it as it is."
            )
        return case

    def _for_program(self, program: Program, case: Case) -> Case:
        """Add the arguments to the case, and warn of paths in the program that it will not find."""
        case = replace(case, arguments=(*self.arguments,) or case.arguments)
        # This comes before the run, since a program may pass over a failed open in silence.
        for advice in path_advice(program, case) if self.file else ():
            print_warning(advice)
        return case

    def _show(self, result: Result) -> None:
        """Print the output, and save the written files. Raises KitError if the program failed."""
        if result.passed and result.answer and self.event.function:
            value = parse_value(result.answer.text)
            if is_error(value):
                reason = f"The call failed: {value['error']}"
                result = replace(result, verdict=Verdict.CRASH, reason=reason, answer=None)
        answer = result.answer or Answer("")
        stdout, written = answer.text.encode(errors="surrogateescape"), Answer("", answer.written)
        if result.passed:
            sys.stderr.write(escape_control_chars(result.stderr))
        if self.file:  # A learner sees the output even if it fails, or the files cannot be kept.
            print_bytes(stdout)
        if not result.passed:
            raise self._error(result)
        if not self.case:
            for path in write_back(self.event, written, Path(self.dir)):
                print_status(f"Wrote {places.shown(path)}")
        elif answer.written:
            print_status(f"In its scratch folder it wrote:\n{answer_text(written)}")
        if not self.file:
            print_bytes(stdout)

    def _error(self, result: Result) -> KitError:
        """Return the error that reports a failed run, with the exit code that suits its cause."""
        program = result.program
        is_the_python_model = not self.file and program.language_id == "python"
        if is_the_python_model and result.status == ExitCode.BAD_INPUT:
            return InputError(result.stderr.strip())  # The model has said what is wrong.
        if result.verdict is Verdict.BUILD_ERROR:
            return BuildError(result.stderr)
        if result.verdict is Verdict.NOT_RUN:
            return UnavailableError(f"Not run: {result.reason}")
        said = excerpt(result.stderr, most_lines=40)
        return KitError(f"{said}\n{places.shown(program.source)} failed. {result.reason}".lstrip())
