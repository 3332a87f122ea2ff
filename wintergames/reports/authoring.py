"""What `validate`, `record`, `fuzz` and `import` print."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.catalog.stored import input_files, is_secret
from wintergames.errors import counted, listed
from wintergames.judging.fuzzing import Fuzzed
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result
from wintergames.languages.program import program_files
from wintergames.organising.findings import Finding
from wintergames.reports.console import print_line, print_wrapped
from wintergames.reports.verdicts import show_disagreement, show_problems
from wintergames.terminal import visible


def show_findings(name: str, findings: Sequence[Finding]) -> None:
    """Show what `validate` found in one event. What could not be run waits for the summary."""
    if any(finding.is_error for finding in findings):
        print_line(f"✗ {visible(name)}", "bold red")
    elif any(finding.was_not_run for finding in findings):
        print_line(f"? {visible(name)}: not all of it could be run", "yellow")
    else:
        print_line(f"✓ {visible(name)}", "green")
    for finding in (finding for finding in findings if not finding.was_not_run):
        label, style = ("Error", "red") if finding.is_error else ("Advice", "yellow")
        print_wrapped(f"{label}: {visible(finding.sentence)}", style, indent="  ")


def show_validation_summary(by_event: Mapping[str, Sequence[Finding]]) -> None:
    findings = [finding for own in by_event.values() for finding in own]
    errors = sum(finding.is_error for finding in findings)
    not_run = [finding.sentence for finding in findings if finding.was_not_run]
    for sentence in dict.fromkeys(not_run):
        print_line(f"\nNot run: {sentence}", "yellow")
    advice = counted(len(findings) - errors - len(not_run), "piece")
    events = counted(len(by_event), "event")
    print_line(f"\n{events}: {counted(errors, 'error')}, {advice} of advice.", "bold")


def show_recording(results: Sequence[Result]) -> None:
    """Say that the case was recorded, or show the `results` that kept it from that."""
    event, case = results[0].event, results[0].case
    if all(result.passed for result in results):
        agreement = f"All {len(results)} languages agree. " if len(results) > 1 else ""
        file = f"{places.shown(event.home)}/{case.name}.in"
        print_line(f"{agreement}Recorded {file} and its answer.", "green")
        return
    # The errors that come before any run belong to no case.
    if case.is_generated:
        show_problems(results)
    else:
        show_disagreement(results)
    print_line("Nothing was recorded: every model answer must run, and all agree.", "bold red")


def show_fuzzed(event: Event, fuzzed: Fuzzed, wanted: int, saved: tuple[Path, str] | None) -> None:
    """Show what fuzzing found in one event. `saved` is the failing input's file and command."""
    tried = counted(fuzzed.tried, "input")
    if saved:
        print_line(f"✗ {event.id}: a disagreement after {tried}, shrunk to this:", "bold red")
        show_disagreement(fuzzed.failure)
        path, record = saved
        print_line(f"  Saved as {path}. Once the fault is repaired, keep it as a case:")
        print_line(f"    {record}")
    elif fuzzed.tried:
        is_alone = fuzzed.programs == 1 and kind_of(event).comparison.needs_a_model
        remarks = {
            "it has no more": fuzzed.tried < wanted,
            f"{fuzzed.left_out} left out for a slow language": fuzzed.left_out,
            "only one model answer ran, so nothing was compared": is_alone,
        }
        said = "".join(f" ({remark})" for remark, applies in remarks.items() if applies)
        print_line(f"✓ {event.id}: {tried}{said}", "green")
    else:
        lack = "generated inputs" if fuzzed.programs else "a model answer that runs"
        print_line(f"- {event.id}: not run, for want of {lack}", "yellow")


def show_fuzzing_summary(findings: Sequence[Fuzzed], seconds: float) -> None:
    show_problems([result for fuzzed in findings for result in fuzzed.not_run])
    tried = counted(sum(fuzzed.tried for fuzzed in findings), "input")
    found = counted(sum(bool(fuzzed.failure) for fuzzed in findings), "disagreement")
    print_line(f"\n{tried} in {seconds:.1f} s: {found}.", "bold")


def show_imported(event: Event, left_out: Sequence[str], trials: Sequence[str]) -> None:
    """Say what the new event has, what it lacks, and how the package's submissions fared."""
    secret = [is_secret(name) for name in input_files(event)]
    parts = [counted(secret.count(False), "visible case"), counted(sum(secret), "secret case")]
    groups = [name for name in event.scoring if is_secret(name)]
    if groups:
        parts.append(counted(len(groups), "group"))
    if event.validator:
        parts.append("a validator")
    parts.append(counted(len(program_files(event.home / "solutions")), "model answer"))
    print_wrapped(f"Wrote {places.shown(event.home)}, with {listed(parts)}.", "green")
    print_line(f"Read it with: {event.command('show', event.id)}")
    print_line("\nLeft out:" if left_out else "\nNothing was left out.", "bold")
    for sentence in dict.fromkeys(left_out):
        print_wrapped(f"- {visible(sentence)}", indent="  ")
    if trials:
        print_line("\nThe package's submissions:", "bold")
    for sentence in trials:
        print_wrapped(f"- {visible(sentence)}", indent="  ")
