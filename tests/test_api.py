"""The public Python names."""

import re
import subprocess
import sys

import pytest

import wintergames
from support import Trial, find_event, run_trial
from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.languages.program import user_program


def test_importing_the_package_loads_none_of_it():
    script = "import sys; a = set(sys.modules); import wintergames; print(*set(sys.modules) - a)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=places.CONTENT, text=True)
    assert {name for name in loaded.split() if "importlib" not in name} <= {
        "wintergames",
        "warnings",
    }


def test_the_manuals_example_runs_and_the_kit_prints_and_records_nothing(
    folder, write, monkeypatch, capfd
):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("WINTERGAMES_PRACTICE", str(folder / "practice"))
    write("mine.py", (places.CONTENT / "python/bowling.py").read_text())
    page = (places.CONTENT / "docs/api.md").read_text()
    [(code, printed)] = re.findall(r"(?s)```python\n(.*?)```.*?```text\n(.*?)```", page)
    exec(code, {})
    assert capfd.readouterr() == (printed, "")
    assert [path.name for path in folder.iterdir()] == ["mine.py"]


def test_a_wrong_program_gets_a_grade_and_a_wrong_name_an_error(write):
    grade = wintergames.judge("b1", write("a.py", "print(3)"))
    assert not grade.solved
    assert {r.verdict for r in grade.results} == {"pass", wintergames.Verdict.WRONG_ANSWER}
    with pytest.raises(wintergames.KitError, match="Did you mean 'bowling'"):
        wintergames.check("bowlling")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "print('ok')"),
        ("a.pl", "print 'ok'"),
        ("a.ps1", "'ok'"),
        ("a.fsx", 'printfn "ok"'),
        ("A.java", 'class A { public static void main(String[] a) { System.out.print("ok"); } }'),
    ],
)
def test_an_unprepared_judge_runs_a_file_as_it_is_now(judge, write, name, source):
    case = Case("", expected=Answer("ok"))
    trial = Trial(find_event("swap-case"), case, user_program(write(name, source)))
    assert run_trial(judge, trial).passed
    write(name, source.replace("ok", "no"))
    assert run_trial(judge, trial).failed
