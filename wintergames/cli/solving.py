"""`run` and `record`: the solutions, on a user's own input."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from wintergames import places
from wintergames.catalog import fixtures
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event, find_event
from wintergames.catalog.user_files import read_input, user_case, write_back
from wintergames.cli.arguments import optional_path
from wintergames.errors import ExitCode, InputError, KitError
from wintergames.judging.assess import assess, assess_answer
from wintergames.judging.checking import trials_for
from wintergames.judging.crosscheck import culprit
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import Result, Verdict, exit_code
from wintergames.languages.language import Language, all_languages, find_language
from wintergames.reports.console import print_line, print_status
from wintergames.reports.terminal import show_disagreement, show_obstacles
from wintergames.reports.text import excerpt, harmless
from wintergames.running.child import environment
from wintergames.running.outcome import Limits
from wintergames.toolchain.program import solution

ROOMY = Limits(seconds=300, output_mb=256, memory_mb=4096, disk_mb=512, files=100_000)
"""For a user's own data, which may be far larger than any case."""


def _read_case(event: Event, input_file: str, folder: str) -> Case:
    path = optional_path(input_file)
    if not path and event.input == "text" and sys.stdin.isatty():
        print_status("Type the input, then press Ctrl-D on a new line.")
    return user_case(event, path, Path(folder))


def _solve(judge: Judge, event: Event, language: Language, case: Case) -> Result:
    """Python's solutions say what is wrong with an input, and then exit with code 2."""
    trial = Result(event, case, solution(event.id, language))
    judge.prepare([trial], hosts=False)
    outcome = judge.run_process(trial, ROOMY)
    if language.id == "python" and outcome.status == ExitCode.BAD_INPUT:
        raise InputError(outcome.stderr.strip())
    answer = Answer(outcome.stdout.decode(errors="replace"), outcome.written)
    if outcome.status == 0:
        return replace(trial, verdict=Verdict.PASS, answer=answer, stderr=outcome.stderr)
    return assess(trial, outcome, ROOMY)


def _bears_out(model: Result, answer: Answer) -> bool:
    trial = replace(model, case=replace(model.case, expected=model.answer))
    return bool(model.event.rules.own_source) or assess_answer(trial, answer).passed


def _trusted_answer(judge: Judge, event: Event, language: Language, case: Case) -> Answer:
    """Only Python checks its input, so it runs first, and must bear out another's answer."""
    model = _solve(judge, event, find_language("python"), case)
    result = model if language.id == "python" else _solve(judge, event, language, case)
    if result.answer and (result is model or _bears_out(model, result.answer)):
        sys.stderr.write(harmless(result.stderr))
        return result.answer
    if model.failed or result.verdict.past_a_limit or judge.toolbox.syntax_error(result.program):
        raise KitError(f"{language.title} failed. {result.reason}\n{excerpt(result.stderr)}")
    said = excerpt(result.stderr.strip().partition("\n")[0], width=120)
    raise InputError(
        f"The {language.title} program fails on this input ({said or 'another answer'}). It "
        f"reads only the exact form that `{places.command('show', event.id)}` gives; leave "
        "out --lang, and the Python solution will read it as it is."
    )


def _play(judge: Judge, event: Event, language: Language, moves: Path | None) -> int:
    """The program gets the user's own terminal."""
    program = solution(event.id, language)
    judge.toolbox.prepare([program], hosts=False)
    command = judge.toolbox.command(program)
    typed = read_input(event, moves).encode() if moves else None
    played = subprocess.run(command.argv, env=environment(command.env), input=typed)
    return ExitCode.FAILED if played.returncode else ExitCode.PASSED


def run(event_name: str, lang: str, input_file: str, folder: str, settings: Settings) -> int:
    event, language = find_event(event_name), find_language(lang)
    if event.input == "none" and input_file:
        raise InputError(f"{event.id} reads no input, so --input has no use. Did you mean --dir?")
    with Judge(settings, print_status) as judge:
        if event.input == "dialogue":
            return _play(judge, event, language, optional_path(input_file))
        case = _read_case(event, input_file, folder)
        answer = _trusted_answer(judge, event, language, case)
    for path in write_back(event, answer, Path(folder)):
        print_status(f"Wrote {places.shown(path)}")
    text = harmless(answer.text) if sys.stdout.isatty() else answer.text
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()
    return ExitCode.PASSED


def record(event_name: str, name: str, input_file: str, about: str, folder: str) -> int:
    event = find_event(event_name)
    fixtures.check_new_name(event, name)
    if not about.strip() or not about.isprintable():
        raise InputError("Say in one sentence what the case tests, with --about.")
    case = replace(_read_case(event, input_file, folder), name=name, about=about.strip())
    trials = trials_for({event: [case]}, all_languages())
    with Judge(Settings(fresh=True), print_status) as judge:
        if event.input != "dialogue":
            _solve(judge, event, find_language("python"), case)
        judge.prepare(trials)
        obstacles = judge.obstacles(trials)
        results = obstacles or judge.run_together(trials)
    if code := exit_code(results):
        if obstacles:
            show_obstacles(obstacles)
        else:
            show_disagreement([replace(result, note=culprit(results)) for result in results])
        print_line("Nothing was recorded: every language must run, and all must agree.", "bold red")
        return code
    fixtures.store(event, case, results[0].answer or Answer(results[0].transcript + "\n"))
    stored = places.shown(event.home / f"{name}.in")
    print_line(f"All {len(results)} languages agree. Recorded {stored} and its answer.", "green")
    return ExitCode.PASSED
