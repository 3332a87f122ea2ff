"""A course's downloads, its roster and marks, partial credit, and a regrade."""

import pytest

from courses import ONE, RIGHT, WRONG, zipped
from platforms import require
from wintergames import archives, places
from wintergames.errors import InputError
from wintergames.grading.roster import read_roster
from wintergames.organising.new_event import new_event


@pytest.mark.parametrize("source", ["in", "in.zip"])
def test_canvas(course, source):
    files = {
        "roeada_LATE_101_9001_my_homework-1.py": RIGHT,
        "roeada_101_9002_report.pdf": "",
        "roeada_102_9003_snowfall.py": "import helper",
        "roeada_102_9004_helper-2.py": RIGHT,
        "poebo_103_9005_hail.py": RIGHT,
        "poebo_103_text.html": "",
    }
    course.hand_in(source, files)
    rows = course.grade(source, *ONE)
    assert rows == {"poebo": ["", "0"], "roeada": ["10", "10"], "roeada (2)": ["10", "10"]}
    assert [entry["late"] for entry in course.json["entries"]] == [True, False]
    assert "handed in late" in course.text("feedback/roeada.html")
    assert "report.pdf" not in course.said
    assert "poebo_103_text.html: It was typed into Canvas" in course.said
    assert "roeada_101_9002_report.pdf" in [each["file"] for each in course.json["other_files"]]


def test_moodle_with_namesakes_and_a_persons_zip(course, folder):
    inner = zipped(
        folder / "inner.zip", {"work/a.py": RIGHT, "__MACOSX/work/._a.py": "", "../b.py": ""}
    )
    files = {
        "Ada Roe_71_assignsubmission_file_/a.py": WRONG,
        "Ada Roe_71_assignsubmission_onlinetext_/onlinetext.html": "",
        "Ada Roe_72_assignsubmission_file/work.zip": inner.read_bytes(),
        "Zoë_73_assignsubmission_file_x.py": RIGHT,
    }
    course.hand_in("in.zip", {f"download/{name}": data for name, data in files.items()})
    totals = {name: cells[-1] for name, cells in course.grade("in.zip", *ONE).items()}
    assert totals == {"Ada Roe": "0", "Ada Roe (2)": "10", "Zoë": "10"}
    assert "work.zip/../b.py: It leads out of its archive." in course.said


def test_a_zip_that_lies_where_it_was_unpacked_is_nobody(course):
    course.hand_in("in", {"ann/snowfall.py": RIGHT})
    course.hand_in("in/download.zip", {"ann/snowfall.py": RIGHT})
    course.hand_in("in/bob.zip", {"snowfall.py": RIGHT})
    assert list(course.grade("in")) == ["ann", "bob"]


def test_a_near_miss_is_no_entry_and_is_told_the_name_that_it_needs(course):
    course.hand_in("in", {"a/snowfal.py": RIGHT, "b/snowfall.txt": RIGHT, "c/snowfall.py": RIGHT})
    assert course.grade("in")["a"] == ["", "0"]
    assert "it needs the name snowfall.py" in course.text("feedback/a.html")
    assert "as in snowfall.py" in course.text("feedback/b.html")


def test_an_archive_stays_in_its_folder_and_within_its_room(folder):
    members = {"../a": "", "/b": "", "C:\\c": "", "d\\..\\..\\e": "", "big": b"0" * 2**21}
    members |= {"ok\\f": "f", "ok/f/g": "g", "x" * 300: "", "a/" * 40 + "deep": ""}
    skipped = archives.unpack(
        zipped(folder / "a.zip", members), folder / "a/b", archives.Allowance(99, 1)
    )
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert sorted(files) == [folder / "a/b/ok/f", folder / "a.zip"]
    assert len(skipped) == len(members) - 1


def test_a_member_that_hides_its_size_is_not_unpacked(folder):
    data = zipped(folder / "a.zip", {"bomb": b"0" * 2**24}).read_bytes()
    (folder / "a.zip").write_bytes(data.replace((2**24).to_bytes(4, "little"), b"\1\0\0\0"))
    [skipped] = archives.unpack(folder / "a.zip", folder / "out", archives.Allowance())
    assert (skipped.member, list((folder / "out").iterdir())) == ("bomb", [])


def test_a_zip_that_lists_too_much_is_refused_unread(folder, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_LISTING_MB", 0.001)
    archive = zipped(folder / "a.zip", dict.fromkeys(map(str, range(99)), ""))
    with pytest.raises(InputError, match="too many files"):
        archives.unpack(archive, folder / "out", archives.Allowance())


ROSTER = """
    Student,ID,Login
    "Roe, Ada",101,aroe
    Bo Poe,007,b-poe
    Cy Doe,103,cdoe
    Cy Doe,104,poe
    Di Absent,105,=di
"""


def test_a_term_in_one_gradebook(course):
    course.hand_in("week1.zip", {"roeada_101_1_a.py": WRONG, "doecy_104_2_a.py": RIGHT})
    course.hand_in("week2", {"w2-aroe/x.py": RIGHT, "w2-b-poe/x.py": WRONG, "w2-who/x.py": RIGHT})
    late = {"Ada Roe_5_assignsubmission_file/snowfall.py": RIGHT, "Cy Doe/snowfall.py": RIGHT}
    course.hand_in("late", late)
    course.write("roster.csv", ROSTER)
    course.write(
        "marks.csv",
        "Name;Event;Points;Comment\naroe;snowfall;-1,5;A day <b>late</b>\n007;Hail;1/2;\n",
    )
    sources = ["snowfall=week1.zip", "--also", "hail=week2", "--also", "late"]
    rows = course.grade(*sources, "--roster", "roster.csv", "--marks", "marks.csv")
    assert course.header == ["name", "ID", "Login", "snowfall", "hail", "total"]
    assert rows == {
        "Bo Poe": ["007", "b-poe", "", "0.5", "0.5"],
        "Cy Doe": ["103", "cdoe", "", "", "0"],
        "Cy Doe (2)": ["104", "poe", "10", "", "10"],
        "Cy Doe (3)": ["", "", "10", "", "10"],
        "Di Absent": ["105", "'=di", "", "", "0"],
        "Roe, Ada": ["101", "aroe", "8.5", "10", "18.5"],
        "w2-who": ["", "", "", "10", "10"],
    }
    assert "w2-who: It matches no row" in course.said
    assert "Cy Doe (3): It matches more than one row" in course.said
    own, board = course.text("feedback/Roe, Ada.html"), course.text("scoreboard.html")
    assert all(text in own for text in ("18.5 of 20", "✓ 8.5", "A day &lt;b&gt;late"))
    assert all(text in board for text in (">18.5<", "✓ 8.5"))
    assert not any(secret in board for secret in ("aroe", "A day", "007"))
    assert {each["person"]: each["total"] for each in course.json["people"]}["Roe, Ada"] == 18.5


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,id\nZoë Roe,1\n", "utf-8"),
        ("NAME;ID\r\nZoë Roe;1\r\n;\r\n", "cp1252"),
        ("Class 7b,,\n\n Name , Id ,\nZoë Roe,1,\n", "utf-8-sig"),
        ("Last name\tFirst name\tid\nRoe\tZoë\t1", "utf-16"),
        ("sep=;\nid;student\n1;Zoë Roe\n", "utf-8"),
        ('Student,id\n    Points Possible,\n"Zoë Roe",1\r', "utf-8"),
    ],
)
def test_a_roster_as_people_save_it(folder, text, encoding):
    (folder / "a.csv").write_bytes(text.encode(encoding))
    assert [(each.name, each.ids) for each in read_roster(folder / "a.csv").people] == [
        ("Zoë Roe", {"id": "1"})
    ]


@pytest.mark.parametrize(
    ("flag", "text", "said"),
    [
        ("--roster", "id,login\n1,a\n", "needs a header with a `name`"),
        ("--marks", "name,event,points,comment\nann,snowfall,1,5\n", "line 2: 1,5 may be one"),
        ("--marks", "name,event,points\nann,snowfall,1\nann,snowfall,1\n", "line 3: it repeats"),
        ("--roster", "name,id\n", "has a header, and nobody under it"),
        ("--roster", 'name,id\n"ann,1\nbob",2\n', "Is a quote left open?"),
        ("--marks", "name,event,points\n\nanne,snowfall,1\n", "line 3: There is no person 'anne'"),
        ("--marks", "name,event,points\nann,snowfal,1\n", "line 2: There is no event"),
        ("--marks", "name,event,points\nann,snowfall,nan\n", "line 2: `points` takes a number"),
        ("--marks", "name,event,points\nann,snowfall,1,5\n", "line 2: it has more cells"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line_before_anything_runs(course, flag, text, said):
    course.hand_in("in", {"ann/snowfall.py": RIGHT})
    course.grade("in", flag, course.write("a.csv", text), code=2)
    assert said in course.said
    assert not (course.folder / "results").exists()


def test_marks_leave_an_entry_not_judged(course):
    course.hand_in("in", {"ann/snowfall.xyz": ""})
    marks = course.write("a.csv", "name,event,points\nann,snowfall,2\n")
    assert course.grade("in", "--marks", marks, code=3) == {"ann": ["not judged", "0"]}


def test_partial_credit_counts_the_generated_inputs_as_one_case(course):
    new_event("sleet", course.folder / "games")
    almost = "import sys; d = list(map(int, sys.stdin)); print(sum(d) + (d == [3, 0, 12]))"
    course.hand_in("in", {"ann/snowfall.py": almost, "ann/sleet.py": almost, "bo/sleet.py": "("})
    assert course.grade("in", "--partial") == {"ann": ["8", "7.5", "15.5"], "bo": ["0", "", "0"]}


def test_a_group_earns_its_points_and_the_rest_need_everything(course):
    course.write("games/hail/event.toml", "[groups.one]\npoints = 3\n[groups.two]\npoints = 4.5")
    for name, text in {"one/a": "4\n", "two/a": "5\n", "two/b": "0\n5\n"}.items():
        course.write(f"games/hail/secret/{name}.in", text)
        course.write(f"games/hail/secret/{name}.out", text[-2:])
    last = "import sys; print(sys.stdin.read().split()[-1])"
    course.hand_in("in", {"a/hail.py": RIGHT, "b/hail.py": WRONG, "c/hail.py": last})
    for flags in ([], ["--partial"]):
        assert [cells[-1] for cells in course.grade("in", *flags).values()] == ["10", "3", "7.5"]
    assert "Group two: 0 of 4.5 points" in course.text("feedback/b.html")


def test_a_regrade_reuses_verdicts_and_says_whose_marks_changed(course):
    course.hand_in("in", {"ann/snowfall.py": WRONG, "bo/snowfall.py": WRONG})
    course.grade("in")
    before = course.text("feedback/bo.html"), course.json["results"][-1]
    course.hand_in("in", {"ann/snowfall.py": RIGHT})
    course.grade("in")
    assert "Marks that changed: ann: snowfall 0 → 10 Rank" in course.said
    assert "Reused 1 verdict" in course.said
    assert (course.text("feedback/bo.html"), course.json["results"][-1]) == before


SHELL = '[tool]\nextensions = [".tool"]\nrun = ["sh", "{here}/tool.sh", "{source}"]'


@pytest.mark.parametrize(
    ("file", "text", "flags"),
    [
        ("in/ann/snowfall.py", RIGHT + " ", []),
        ("in/ann/data.txt", "", []),
        ("games/snowfall/secret/deep-snow.in", "999\n1000\n", []),
        ("games/snowfall/README.md", "# Other\n", []),
        ("games/snowfall/solutions/solution.py", RIGHT, []),
        ("games/languages.toml", SHELL + "\n", []),
        ("games/tool.sh", "changed", []),
        ("results/verdicts.json", "{", []),
        (None, "", ["--seed", "1"]),
        (None, "", ["--time-limit", "9"]),
        (None, "", ["--again"]),
    ],
)
def test_what_makes_it_judge_anew(course, file, text, flags):
    course.hand_in("in", {"ann/snowfall.py": RIGHT})
    course.write("games/languages.toml", SHELL)
    course.write("games/tool.sh", "")
    course.grade("in")
    course.grade("in", "--partial", "--jobs", "1")
    assert "Reused 1 verdict" in course.said
    if file:
        course.write(file, text)
    course.grade("in", *flags)
    assert "Reused" not in course.said


def test_another_kit_sandbox_runtime_or_variable_judges_anew(course, copy):
    require("a sandbox")
    course.kit = copy
    tool = course.write("bin/tool", "#!/bin/sh\necho 15")
    tool.chmod(0o755)
    course.write(
        "games/languages.toml", f'[t]\nextensions = [".t"]\nrun = ["{tool}", "{{source}}"]'
    )
    course.hand_in("in", {"ann/snowfall.t": ""})

    def reuses(**more):
        course.grade("in", **more)
        return "Reused" in course.said

    assert (reuses(), reuses()) == (False, True)
    tool.write_text("#!/bin/sh\necho 16")
    assert (reuses(), reuses()) == (False, True)
    with (copy.root / "wintergames/judging/compare.py").open("a") as code:
        code.write("\n")
    assert (reuses(), reuses(env={"PERL5LIB": "lib"}), reuses()) == (False, False, False)
    assert "Reused" not in copy("grade", "in", "--games", "games").stdout


def test_a_time_out_and_what_was_not_judged_are_never_reused(course):
    course.hand_in("in", {"ann/snowfall.py": "while True: pass", "bo/snowfall.xyz": ""})
    for _ in range(2):
        course.grade("in", "--time-limit", "0.2", code=3)
    assert "Reused" not in course.said


def test_a_page_gets_its_persons_name_in_a_locale_that_lacks_its_letters(course):
    course.hand_in("in", {"101/snowfall.py": RIGHT})
    roster = course.write("a.csv", "name,id\nZoë 捌,101")
    only_ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for _ in range(2):
        assert course.grade("in", "--roster", roster, env=only_ascii)["Zoë 捌"][-1] == "10"
    assert [page.name for page in course.folder.glob("results/*/*.html")] == ["Zoë 捌.html"]


def test_an_event_named_total_has_a_column_of_its_own(course):
    new_event("total", course.folder / "games")
    course.hand_in("in", {"ann/total.py": RIGHT})
    course.grade("in")
    assert course.header == ["name", "total (2)", "total"]


def test_the_example_in_the_manual(kit):
    page = (places.CONTENT / "docs/organising.md").read_text("utf-8")
    command, _, table = (
        page.split("```console")[1].split("```")[0].partition("./invoke")[2].partition("\n\n")
    )
    words = [word.replace("examples/", f"{places.CONTENT}/examples/") for word in command.split()]
    run = kit(*(word for word in words if word != "\\"))
    assert " ".join(table.split()) in " ".join(run.stdout.split())
