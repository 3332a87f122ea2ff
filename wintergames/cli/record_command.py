"""`record`: store a case, with the answer that the model answers agree on."""

import sys
from dataclasses import replace

from wintergames import places
from wintergames.catalog import stored
from wintergames.catalog.case import Answer, Case
from wintergames.cli.arguments import Kit
from wintergames.cli.run_command import read_case
from wintergames.errors import ExitCode, InputError
from wintergames.judging.cleaning import cleaned
from wintergames.judging.crosscheck import culprit, run_together
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.kinds import kind_of
from wintergames.judging.programs import model_answers
from wintergames.judging.results import Trial, exit_code
from wintergames.reports.console import print_line, print_status
from wintergames.reports.escaping import harmless
from wintergames.reports.verdicts import show_disagreement, show_obstacles


def _in_the_statements_form(judge: Judge, trial: Trial) -> Case:
    """An input that needs no cleaning stays as it is, since its layout may be what it tests."""
    clean, note = cleaned(judge, trial.event, trial.case, exact=True)
    if clean == trial.case:
        return clean
    expected = judge.run(replace(trial, case=clean)).answer
    if not note and judge.run(replace(trial, case=replace(trial.case, expected=expected))).passed:
        return trial.case
    sys.stderr.write(harmless(note))
    print_status("The input is stored in the statement's form.")
    return clean


def record(kit: Kit, event_name: str, name: str, input_file: str, about: str, folder: str) -> int:
    event = kit.catalog.find(event_name)
    stored.check_new_name(event, name)
    if not about.strip() or not about.isprintable():
        raise InputError("Say in one sentence what the case tests, with --about.")
    models, home = model_answers(event, kit.languages), places.shown(event.home)
    if not models:
        raise InputError(
            f"{event.id} has no model answer to give the case's answer. Put one in "
            f"{home}/solutions/, or write {name}.in and {name}.out yourself."
        )
    case = replace(read_case(event, input_file, folder), name=name, about=about.strip())
    with kit.judge(Settings(fresh=True)) as judge:
        if kind_of(event).takes_generated_inputs:
            case = _in_the_statements_form(judge, Trial(event, case, models[0]))
        trials = [Trial(event, case, model) for model in models]
        with judge.prepared(trials):
            obstacles = judge.obstacles(trials)
            results = obstacles or run_together(judge, trials)
    if code := exit_code(results):
        if obstacles:
            show_obstacles(obstacles)
        else:
            show_disagreement([replace(result, note=culprit(results)) for result in results])
        print_line("Nothing was recorded: every model answer must run, and all agree.", "bold red")
        return code
    stored.store(event, case, results[0].answer or Answer(results[0].transcript + "\n"))
    agreement = f"All {len(results)} languages agree. " if results[1:] else ""
    print_line(f"{agreement}Recorded {home}/{name}.in and its answer.", "green")
    return ExitCode.PASSED
