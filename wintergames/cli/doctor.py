"""`doctor`: try each part of the kit on this machine."""

import platform
import sys
from functools import partial
from importlib.metadata import version
from typing import NamedTuple

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.cli.kit import Kit
from wintergames.errors import ExitCode, InternalError, KitError, UnavailableError
from wintergames.execution.backend import FULL_STACK_MB
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import OFFLINE
from wintergames.judging.inputs.generating import generate
from wintergames.judging.judge import Judge
from wintergames.languages import runtimes
from wintergames.languages.language import Language
from wintergames.languages.program import Program
from wintergames.reports.console import print_line


class Diagnosis(NamedTuple):
    """One line of `doctor`. The mark is ✓ if it works, ✗ if it fails, and - if it is optional."""

    mark: str
    text: str


def _describe_machine() -> None:
    print_line(f"wintergames {version('wintergames')} on {platform.platform()}")
    print_line(f"Python {' '.join(sys.version.split())}, at {sys.executable}\n")


def _trouble_with(judge: Judge, language: Language) -> str:
    """Run the language's starter, fresh and in a warm host. Returns any fault's message."""
    source = judge.toolchain.folder / language.id / language.file_name("starter")
    source.parent.mkdir()
    source.write_text(language.starter("text").replace("@NAME@", source.stem), encoding="utf-8")
    runnable = judge.build(Event(home=source.parent), Program(source, language))
    for variant in (runnable.fresh(), runnable):
        result = judge.run(variant, Case("a line\n"))
        if not result.passed:
            return f"{result.reason}\n{result.stderr}".strip()
    return ""


def _examine(judge: Judge, language: Language) -> Diagnosis:
    """Look for the language's runtime, and run a small program in it."""
    if not (runtime := judge.toolchain.installed_runtime(language)):
        provider = language.runtime_provider
        unfit = SYSTEM.find_program(provider.executable)
        found = f"{unfit} is not {provider.requirement}" if unfit else "not found"
        is_needed = language in judge.languages.with_references
        return Diagnosis("✗" if is_needed else "-", f"{found}. {runtimes.remedy(language)}")
    found = f"{runtime.version:10} {runtime.executable}"
    if not language.starter("text"):
        return Diagnosis("-", f"{found} was not tried, since the language has no starter.")
    if trouble := _trouble_with(judge, language):
        return Diagnosis("✗", f"{found} fails on a small program. {trouble}")
    return Diagnosis("✓", found)


def _examine_sandbox(kit: Kit) -> Diagnosis:
    """Run a small Python program in the sandbox. A machine without one can still practise."""
    try:
        with kit.judge(sandbox=True) as judge:
            trouble = _trouble_with(judge, kit.languages.find("python"))
    except InternalError as error:
        trouble = str(error)
    except UnavailableError as error:
        return Diagnosis("-", str(error))
    return Diagnosis("✗", trouble) if trouble else Diagnosis("✓", "runs a small program")


def _examine_rules_worker(kit: Kit) -> Diagnosis:
    rules = next(event.rules for event in kit.catalog if event.built_in and event.rules_file)
    try:
        next(generate(rules, seed=0, wanted=1))
    except KitError as error:
        return Diagnosis("✗", str(error))
    return Diagnosis("✓", "make a generated input")


def _show(name: str, finding: Diagnosis) -> Diagnosis:
    style = {"✓": "green", "✗": "yellow"}.get(finding.mark, "")
    print_line(f"{finding.mark} {name:11} {finding.text}", style)
    return finding


def examine_machine(kit: Kit) -> ExitCode:
    """Try each part of the kit on this machine. No language is installed for that."""
    _describe_machine()
    needed = kit.languages.with_references
    languages = sorted(kit.languages, key=lambda language: language not in needed)
    findings = []
    with Judge(kit.settings, kit.languages) as judge:
        examined = judge.workers.map(partial(_examine, judge), languages)
        for language, finding in zip(languages, examined, strict=True):
            findings.append(_show(language.title, finding))
            if language is needed[-1]:
                print_line("\nOptional, for your own programs:")
        print_line()
        findings.append(_show("Rules", _examine_rules_worker(kit)))
    findings.append(_show("Sandbox", _examine_sandbox(kit)))
    if not SYSTEM.sets_stack:
        print_line(
            f"\nThis system keeps a program's stack at {SYSTEM.stack_mb} MB, and not "
            f"{FULL_STACK_MB}. Very deep recursion may crash in JavaScript, Ruby and Bash."
        )
    downloads = "allowed" if kit.settings.may_download else "forbidden"
    print_line(f"\nRuntimes and builds are cached in {places.cache()}, which is safe to delete.")
    print_line(f"Downloads are {downloads} ({OFFLINE}=1 forbids them).")
    return ExitCode.NOT_RUN if any(each.mark == "✗" for each in findings) else ExitCode.PASSED
