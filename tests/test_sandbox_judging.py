"""How the judge finds bubblewrap, and what it shows a program in the sandbox."""

import sys
from dataclasses import replace

import pytest

from support import LANGUAGES, REFERENCE_LANGUAGES, find_event, model_trials, run_trial
from wintergames.catalog.stored import stored_cases
from wintergames.errors import UnavailableError
from wintergames.execution.spec import Settings
from wintergames.judging.judge import Judge
from wintergames.judging.results import Verdict
from wintergames.languages import bubblewrap
from wintergames.languages.bubblewrap import find_sandbox


@pytest.fixture
def only_bwrap(folder, tmp_path, monkeypatch):
    """Return a function that makes the machine's only bwrap one that fails with a complaint."""
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("WINTERGAMES_CACHE", str(tmp_path / "cache"))

    def install(complaint):
        (folder / "bwrap").write_text(f"#!/bin/sh\necho 'bwrap: {complaint}' >&2; exit 1")
        (folder / "bwrap").chmod(0o755)

    return install


def test_restricted_namespaces_are_named_with_their_remedy(only_bwrap, write, monkeypatch):
    only_bwrap("setting up uid map: Permission denied")
    setting = write("sys/kernel/apparmor_restrict_unprivileged_userns", "1\n")
    monkeypatch.setattr(bubblewrap, "KERNEL_SETTINGS", setting.parents[1])
    with pytest.raises(UnavailableError, match=r"(?s)Permission denied.*sysctl kernel.appa\w+=0"):
        find_sandbox(Settings(offline=True))


@pytest.mark.parametrize("old", [False, True])
def test_a_missing_or_old_bubblewrap_is_named(only_bwrap, old):
    if old:
        only_bwrap("Unknown option --size")
    with pytest.raises(UnavailableError, match=r"downloads are forbidden.*apt install"):
        find_sandbox(Settings(offline=True))


def test_macos_has_no_sandbox(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(UnavailableError, match="needs Linux"):
        find_sandbox(Settings(offline=True))


@pytest.fixture(scope="module")
def sandboxed_judge():
    with Judge(Settings(sandbox=True)) as judge:
        yield judge


def test_judge_shows_a_program_its_helpers_and_nothing_else_beside_it(kit, write):
    write("notes.txt", "the teacher's")
    write("classmate.py", "")
    write("pairs_of.py", "count = lambda h: sum(a < b and a[1] == b[1] for a in h for b in h)")
    write(
        "a.py",
        """
        import os, pairs_of
        assert sorted(os.listdir(os.path.dirname(__file__))) == ["a.py", "pairs_of.py"]
        print(pairs_of.count(input().split()))
        """,
    )
    assert kit("judge", "b1", "a.py", "--sandbox", "--case", "example").returncode == 0
    assert kit("judge", "b1", "a.py", "--case", "example").returncode == 1


@pytest.mark.parametrize(
    ("name", "language"),
    [
        *(("get-together", language.id) for language in REFERENCE_LANGUAGES),
        *(("random-guess", language) for language in ("python", "powershell")),
        *(("count-yourself", language) for language in ("perl", "java")),
    ],
)
def test_the_model_answers_pass_inside(sandboxed_judge, name, language):
    event = find_event(name)
    cases = {event: [min(stored_cases(event), key=lambda case: case.size)]}
    for trial in model_trials(cases, [LANGUAGES.find(language)]):
        result = run_trial(sandboxed_judge, trial)
        assert result.passed, (trial.program.source.name, result.reason, result.stderr)
        is_hosted = trial.program.language.host_source and not event.defines & {
            "referee",
            "own_source",
        }
        assert result.warm == bool(is_hosted)


def test_an_entry_can_neither_tidy_its_folder_nor_read_an_answer(sandboxed_judge, trial, write):
    notes, model = write("notes.txt", "kept"), LANGUAGES.find("python").solution("swap-case")
    source = f"""
        import contextlib, glob, os
        os.chdir(os.path.dirname(os.path.abspath(__file__)))
        [name] = glob.glob("*.txt")
        with contextlib.suppress(OSError): os.remove(name)
        print("found" if os.path.exists({str(model)!r}) else "ok")"""
    attempt = trial("tidy.py", source)
    attempt = replace(attempt, program=replace(attempt.program, companions=(notes.parent,)))
    assert all(run_trial(sandboxed_judge, attempt, fresh=fresh).passed for fresh in (False, True))
    assert notes.read_text() == "kept"


def test_a_syntax_check_runs_inside(sandboxed_judge, trial, folder):
    attempt = trial("a.pl", f"BEGIN {{ open F, '>', '{folder}/made' }} print (")
    assert run_trial(sandboxed_judge, attempt).verdict is Verdict.BUILD_ERROR
    assert not (folder / "made").exists()
