"""`grade`: whose file is which entry, and what each entry gets."""

import csv
import json
import os
import signal
import subprocess
import time
import unicodedata
from collections import Counter

import pytest

from platforms import needs
from support import CATALOG, LANGUAGES
from wintergames.catalog.trees import read_tree
from wintergames.cli.grading import Grading
from wintergames.cli.kit import Kit
from wintergames.errors import InputError
from wintergames.grading import handed_in, marking
from wintergames.grading.downloads import EntrySource
from wintergames.grading.intake import take_in
from wintergames.grading.naming import EventNames
from wintergames.organising.new_event import new_event

RIGHT = "$total += $_ while <STDIN>; print $total;"
WRONG = "print scalar <STDIN>;"
RIGHT_WITH_RANDOM = "import random, sys\nrandom.seed()\nprint(sum(map(int, sys.stdin)))\n"


@pytest.fixture
def games(folder):
    """The event of `new`, with its four stored cases and no generated input."""
    new_event("snowfall", folder / "games")
    (folder / "games/snowfall/rules.py").unlink()
    return folder / "games"


@pytest.fixture
def graded(folder, games):
    def graded(*events, out="results", seconds=10, seed=0, **flags):
        kit = Kit([str(games)], time_limit=str(seconds))
        code = Grading(
            kit, [str(folder / "entries")], events, folder / out, seed, False, **flags
        ).run()
        with (folder / out / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            return code, {row["name"]: row["snowfall"] for row in csv.DictReader(file)}

    return graded


def found(folder, *events):
    source = EntrySource(folder / "entries", list(map(CATALOG.find, events)))
    return take_in([source], handed_in.Collector(folder), CATALOG, LANGUAGES, None)


def others_of(intake):
    others = [*(each for person in intake.people for each in person.others), *intake.strays]
    return {each.file: each.reason for each in others}


def results(folder):
    return json.loads((folder / "results/results.json").read_bytes())


@pytest.mark.parametrize(
    ("name", "event"),
    [
        *((name, "pairing-off") for name in ("pairing_off", "PairingOff", "PAIRINGOFF", "B1")),
        *((name, "pairing-off") for name in ("Pairing Off (1)", "b1 - Copy (2)", "b1(0)", "b1_2")),
        *((name, "pairing-off") for name in ("pairing-off-final-v2", "zoe_lee_PairingOff")),
        ("Event b10", "bowling"),
        ("What's in a Name", "whats-in-a-name"),
        *((name, None) for name in ("count_pairs", "test_bowling", "b99", "pairing", "", "(1)")),
    ],
)
def test_names_as_people_write_them(name, event):
    assert EventNames(CATALOG.events).find(name, "Zoë Lee") is (event and CATALOG.find(event))


def test_every_file_is_an_entry_or_listed_or_litter(folder, write):
    entries = ["Ann/Bowling.java", "Ann/week 1/b1.PL", "Bo/b1/main.py", "Bo/bowling.py.txt"]
    entries += ["Cy/bowling.unheard-of"]
    others = ["Ann/Bowling.class", "Ann/b1/main.py", "Ann/skating.txt", "Bo/b10.zip", "Di.zip"]
    litter = [".DS_Store", "__MACOSX/Ann/._b1.pl", "Ann/._b1.pl", "Ann/Thumbs.db", "Bo/b1.py~"]
    litter += ["Bo/.git/b1.py", "Bo/venv/pyvenv.cfg", "Bo/venv/b1.py"]
    for name in [*entries, *others, "loose.py", *litter]:
        write(f"entries/{name}", "text")
    intake = found(folder)
    assert sorted(entry.file.name for entry in intake.entries) == entries
    assert sorted(others_of(intake)) == [*others, "loose.py"]
    assert [event.id for event in intake.events] == ["pairing-off", "bowling"]
    assert [entry.file.name for entry in intake.entries if entry.problem] == [
        "Cy/bowling.unheard-of"
    ]
    assert "cannot be opened" in others_of(intake)["Di.zip"]
    assert "not being graded" in others_of(found(folder, "b1"))["Ann/Bowling.java"]


def test_one_person_under_several_spellings(folder, write):
    apart = unicodedata.normalize("NFD", "Zoë")
    for name in (f"{apart}.py", "Zoë (1).pl", "Zoë.docx", "Zoë/b1.pl", "J. R. Ash.py", "notes.txt"):
        write(f"entries/{name}", "text")
    people = Counter(entry.person.name for entry in found(folder, "b1").entries)
    assert people == {"J. R. Ash": 1, "Zoë": 3}


@needs("symbolic links")
def test_what_cannot_be_taken_is_named_with_the_cause(folder, write, monkeypatch):
    monkeypatch.setattr(handed_in, "MOST_FILES", 8)
    write("entries/Ann/b1.pl", RIGHT)
    bo = write("entries/Bo/real.pl", RIGHT).parent
    (bo / "b1.pl").symlink_to("../Ann/b1.pl")
    (bo / "b2.pl").symlink_to("real.pl")
    (bo / "b3.pl").symlink_to("b3.pl")
    os.mkfifo(bo / "b4.pl")
    os.truncate(write("entries/Bo/b5.pl", ""), 2**30)
    (folder / "entries/Cy").symlink_to("Ann")
    for number in range(9):
        write(f"entries/Ann/deep/{number}.dat", "")
    intake = found(folder)
    obstacles = {entry.file.name: entry.problem for entry in intake.entries}
    assert not obstacles["Ann/b1.pl"] and not obstacles["Bo/b2.pl"]
    for name, cause in {"b1": "link", "b3": "read", "b4": "ordinary", "b5": "32 MB"}.items():
        assert cause in obstacles[f"Bo/{name}.pl"]
    assert "link" in others_of(intake)["Cy"]
    assert "more than 8 files" in others_of(intake)["Ann"]


def test_no_entry_touches_the_entries_or_anothers_verdict(folder, write, graded):
    write("entries/random.py", RIGHT_WITH_RANDOM)
    write("entries/Ann.py", RIGHT_WITH_RANDOM)
    write("entries/Aa.pl", "use File::Basename; chdir dirname $0; unlink <*.py>; print 0;")
    before = read_tree(folder / "entries")
    assert graded("snowfall") == (0, {"Aa": "0", "Ann": "10", "random": "10"})
    assert read_tree(folder / "entries") == before


def test_the_better_entry_counts_and_one_not_judged_is_no_zero(folder, write, graded, monkeypatch):
    write("entries/Ann/snowfall (1).pl", WRONG)
    write("entries/Ann/snowfall.PL.txt", "use FindBin; require qq{$FindBin::Bin/adding.pl};")
    write("entries/Ann/adding.pl", RIGHT)
    write("entries/Bo/snowfall.pl", WRONG)
    write("entries/Cy/snowfall.absent", "")
    write("games/languages.toml", '[absent]\nextensions=["absent"]\nrun=["no-runtime", "{source}"]')
    write("entries/Di/snowfall.sh", "")
    write("entries/Ed/readme.txt", "")

    def faulty(judge, event, program, scope, real=marking.Evaluation):
        if program.source.suffix == ".sh":
            raise ZeroDivisionError("a fault of the kit's")
        return real(judge, event, program, scope)

    monkeypatch.setattr(marking, "Evaluation", faulty)
    book = {"Ann": "10", "Bo": "0", "Cy": "not judged", "Di": "not judged", "Ed": ""}
    assert graded() == (3, book)
    report = results(folder)
    counted = {e["file"]: (e["passed"], e["cases"]) for e in report["entries"] if e["counts"]}
    assert (counted["Ann/snowfall.PL.txt"], counted["Bo/snowfall.pl"]) == ((4, 4), (1, 4))
    by_case = {(r["person"], r["case"]): r for r in report["results"]}
    assert by_case["Bo", "secret/deep-snow"]["input"] == "1000\n999\n"
    assert "a fault of the kit's" in by_case["Di", ""]["note"]


def test_everyone_gets_the_same_generated_inputs_and_the_seed_picks_them(folder, write, graded):
    write("games/snowfall/event.toml", "generated = 5")
    write(
        "games/snowfall/rules.py",
        """
        from hypothesis import strategies as st
        from wintergames.authoring import Case, Rules

        RULES = Rules(inputs=st.integers(10**6, 10**9).map(lambda n: Case(f"{n}\\n")))
        """,
    )
    for name in ("Ann", "Bo"):  # With no sandbox, an entry can keep a list of its inputs.
        write(
            f"entries/{name}/snowfall.pl",
            f"{RIGHT} open F, '>>{folder / name}'; print F $total, $/;",
        )
    write("entries/Cy/snowfall.pl", f"{RIGHT} die if $total > 9999;")

    def inputs_of(name):
        totals = set((folder / name).read_text().split())
        (folder / name).unlink()
        return totals

    assert graded(seed=1) == (0, {"Ann": "10", "Bo": "10", "Cy": "0"})
    first = inputs_of("Ann")
    assert first == inputs_of("Bo") and len(first) == 4 + 5
    assert "but fails on a generated input" in (folder / "results/feedback/Cy.html").read_text()
    graded(seed=2)
    assert inputs_of("Ann") != first


def test_a_broken_event_leaves_the_others_judged(folder, games, write, graded):
    new_event("thaw", games)
    (games / "thaw/secret/deep-snow.out").unlink()
    write("entries/Ann/snowfall.pl", RIGHT)
    write("entries/Ann/thaw.pl", RIGHT)
    assert graded() == (3, {"Ann": "10"})
    assert "deep-snow" not in (folder / "results/feedback/Ann.html").read_text()


def test_a_hanging_entry_gets_the_whole_limit_twice_and_passes_are_counted(folder, write, graded):
    write("entries/Always/snowfall.pl", "1 while 1;")
    write("entries/Example only/snowfall.pl", f"{RIGHT} 1 while $total == 15;")
    assert graded(seconds=0.3) == (0, {"Always": "0", "Example only": "0"})
    report = results(folder)
    assert [entry["passed"] for entry in report["entries"]] == [0, 3]
    reasons = [result["reason"] for result in report["results"] if result["person"] == "Always"]
    assert ["0.3 s" in reason for reason in reasons] == [True, True, False, False]


def test_a_second_run_gives_the_same_and_clears_its_stale_pages(folder, write, graded):
    for name in ("Ann", "Bo"):
        write(f"entries/{name}/snowfall.pl", RIGHT)
    first = graded(out="entries/results")
    assert graded(out="entries/results") == first == (0, {"Ann": "10", "Bo": "10"})
    (folder / "entries/Bo").rename(folder / "entries/Cy")
    pages = write("entries/results/feedback/mine.html", "<p>The organiser's own.").parent
    graded(out="entries/results", replace=True)
    assert sorted(page.name for page in pages.iterdir()) == ["Ann.html", "Cy.html", "mine.html"]


@pytest.mark.parametrize("out", ["entries", "entries/Ann", "entries/Ann/snowfall.pl/results"])
def test_an_out_that_will_not_do_is_refused(write, graded, out):
    write("entries/Ann/snowfall.pl", RIGHT)
    with pytest.raises(InputError, match=r"holds entries|no folder that can be written"):
        graded(out=out)


def test_an_interrupted_run_leaves_the_earlier_results(kit, folder, write, graded):
    write("entries/Ann/snowfall.pl", RIGHT)
    graded()
    before, started = read_tree(folder / "results"), folder / "started"
    write("entries/Bo/snowfall.pl", f"open my $f, '>', '{started}'; sleep 100;")
    argv, env = kit._start(["grade", "entries", "--games", "games", "--no-sandbox"], {})
    with subprocess.Popen(argv, env=env, cwd=folder) as process:
        while not started.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert read_tree(folder / "results") == before
    assert not list(kit.scratch.iterdir())


@needs("a sandbox")
def test_the_sandbox_is_the_default(kit, folder, games, write):
    answer = games / "snowfall/example.out"
    write("entries/Ann/snowfall.pl", RIGHT)
    for name, path in {"Bo": answer, "Cy": folder / "entries/Ann/snowfall.pl"}.items():
        write(f"entries/{name}/snowfall.pl", f"-e '{path}' and die; {RIGHT}")
    assert kit("grade", "entries", "--games", "games").returncode == 0
    assert [entry["points"] for entry in results(folder)["entries"]] == [10, 10, 10]
    assert not (folder / "practice").exists()


@needs("a sandbox")
def test_nothing_runs_where_the_sandbox_cannot_start(kit, folder, games, write):
    write("entries/Ann/snowfall.pl", f"open my $f, '>', '{folder}/ran';")
    write("bin/bwrap", "#!/bin/sh\necho 'No permissions' >&2; exit 1\n").chmod(0o755)
    env = {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    run = kit("grade", "entries", "--games", "games", env=env)
    assert run.returncode == 3
    assert "--no-sandbox" in run.stderr
    assert not (folder / "ran").exists() and not (folder / "results").exists()
