"""The round trip with Canvas and Moodle. The files are laid out as those sites' sources say."""

import csv
import re
import zipfile

import pytest

from courses import ONE, RIGHT, WRONG

CANVAS = """
    Student,ID,SIS User ID,SIS Login ID,Section,Essay (50),Snowfall (51),Week 2 (52),Final Score
    ,,,,,,Manual Posting,,
        Points Possible,,,,,10.00,25.00,5.00,(read only)
    "Doe, Bo",102,0880102,bdoe,Lecture,7.50,3.00,,25.00
    "Lee, Di",104,0880104,dlee,Lab and Lecture,9.00,EX,,90.00
    "Poe, Cy",103,0880103,cpoe,Lecture,,12.00,,0.00
    "Roe, Ada",101,0880101,aroe,Lecture,EX,,,0.00
    "Yu, Ed",105,0880105,eyu,Lecture,,,,0.00
    "Student, Test",999,,5f3c9a1e,Lecture,,,,0.00
"""
IDENTITY = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
SUBMISSIONS = {
    "doebo_102_9002_1.py": RIGHT,
    "leedi_104_9003_a.py": RIGHT,
    "roeada_LATE_101_9001_mine-1.py": WRONG,
    "yued_105_9005_snowfall.xyz": "",
}
MOODLE = """
    Identifier,"Full name",Status,Group,Grade,"Maximum grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"
    "Participant 71","Ada Roe","Submitted for grading - Graded",Elks,40.00,50.00,Yes,\
"Monday, 7 December 2026, 9:14 AM",Good
    "Participant 74","Sam Kim","Submitted for grading - 2 hours late",Owls,,50.00,Yes,-,
    "Participant 75","Sam Kim","Submitted for grading",Elks,,50.00,Yes,-,
    "Participant 76","Bo Doe","Submitted for grading",,,50.00,No,-,
    "Participant 77","Cy Poe","Submitted for grading",,,50.00,Yes,-,
    "Participant 78","Di Lee","No submission",,,50.00,Yes,-,
"""


def table(course, name):
    return list(csv.reader(course.text(f"upload/{name}").splitlines()))


def pages(course, name="feedback.zip"):
    with zipfile.ZipFile(course.folder / "results/upload" / name) as archive:
        return {member: archive.read(member).decode() for member in archive.namelist()}


def as_excel_saves_it_in_germany(text):
    rows = csv.reader(line.strip() for line in text.strip().splitlines())
    cells = ([re.sub(r"^0*(\d+)\.(\d+)$", r"\1,\2", cell) for cell in row] for row in rows)
    return "\r\n".join(";".join(row) for row in cells)


@pytest.mark.parametrize("saved", [str, as_excel_saves_it_in_germany])
def test_canvas_gets_only_the_marks_of_this_run_scaled(course, saved):
    course.hand_in("in.zip", SUBMISSIONS)
    rows = course.grade("in.zip", *ONE, "--roster", course.write("a.csv", saved(CANVAS)), code=3)
    assert list(rows) == ["Doe, Bo", "Lee, Di", "Poe, Cy", "Roe, Ada", "Yu, Ed"]
    assert table(course, "canvas.csv") == [
        [*IDENTITY, "Snowfall (51)"],
        ["Doe, Bo", "102", "0880102", "bdoe", "Lecture", "25"],
        ["Roe, Ada", "101", "0880101", "aroe", "Lecture", "0"],
    ]
    assert re.search(r"Doe, Bo: Snowfall \(51\) 3.00 → 25", course.said)
    for name, why in {"Lee, Di": "excused", "Poe, Cy": "no entry", "Yu, Ed": "not judged"}.items():
        assert f"Snowfall (51), {why}: {name}" in course.said
    assert "canvas.csv to Canvas, Grades > Import" in course.said
    assert "no name" not in course.said


def test_canvas_finds_the_student_and_the_attachment_in_a_pages_name(course):
    course.hand_in("in", SUBMISSIONS | {"poecy_103_text.html": ""})
    course.grade("in", *ONE, "--roster", course.write("a.csv", CANVAS), code=3)
    by_ids = {tuple(filter(str.isdecimal, n.split("_"))): p for n, p in pages(course).items()}
    assert list(by_ids) == [("102", "9002"), ("104", "9003"), ("101", "9001"), ("105", "9005")]
    assert "Feedback for Roe, Ada" in by_ids["101", "9001"]


def test_no_file_for_canvas_has_a_blank_mark(course):
    course.hand_in("one", {"doebo_102_900_a.py": RIGHT, "roeada_101_901_a.py": RIGHT})
    course.hand_in("two", {"doebo_102_902_a.py": RIGHT})
    flags = ["snowfall=one", "--also", "hail=two", "--roster", course.write("a.csv", CANVAS)]
    course.grade(*flags)
    assert "Name one with --column hail=NAME" in course.said
    course.grade(*flags, "--column", "hail=week 2")
    assert [row[5:] for row in table(course, "canvas.csv")] == [["Snowfall (51)"], ["25"], ["25"]]
    assert [row[5:] for row in table(course, "canvas-2.csv")] == [["Week 2 (52)"], ["5"]]
    assert len(pages(course, "feedback-one.zip")) == 2
    course.grade(*flags, "--column", "hail=51")
    assert [row[5] for row in table(course, "canvas.csv")[1:]] == ["25", "12.5"]
    assert not (course.folder / "results/upload/canvas-2.csv").exists()
    course.grade(*flags, "--column", "hail=Week 3", code=2)


def test_an_export_cut_down_to_what_matters_still_gets_the_importers_columns(course):
    course.hand_in("in", {"doebo_102_900_a.py": RIGHT})
    roster = course.write("a.csv", 'Student,ID,Snowfall (51)\nPoints Possible,,5\n"Doe, Bo",102,')
    course.grade("in", *ONE, "--roster", roster)
    assert table(course, "canvas.csv")[0][:5] == IDENTITY


def test_an_update_uploads_only_what_it_marks(course):
    course.hand_in("in", {"doebo_102_900_a.py": RIGHT})
    course.hand_in("late", {"roeada_101_901_a.py": RIGHT})
    flags = [*ONE, "--roster", course.write("a.csv", CANVAS)]
    course.grade("in", *flags)
    marks = course.write("m.csv", "name,event,points,comment\neyu,snowfall,,Where is yours?")
    course.grade("late", *flags, "--update", "--marks", marks)
    assert [row[1] for row in table(course, "canvas.csv")] == ["ID", "101"]


def test_an_anonymous_id_is_one_person_and_gets_a_page(course):
    files = {"anon_Ab3dE_9001_snowfall.py": "import helper", "anon_Ab3dE_9002_helper.py": RIGHT}
    course.hand_in("in", files | {"LATE_anon_12345_9003_a.py": RIGHT})
    rows = course.grade("in", *ONE, "--roster", course.write("a.csv", CANVAS))
    assert (rows["anon_Ab3dE"][-1], rows["anon_12345"][-1]) == ("10", "10")
    assert "anon_Ab3dE: Canvas hides who it is" in course.said
    assert "anon_12345: snowfall, which costs 0" in course.said
    assert sorted(pages(course)) == [
        "LATE_anon_12345_9003_feedback.html",
        "anon_Ab3dE_9001_feedback.html",
    ]
    assert not (course.folder / "results/upload/canvas.csv").exists()


def test_canvas_gets_its_own_heading_back_from_full_width_brackets(course):
    course.hand_in("in", {"doebo_102_9002_a.py": RIGHT})
    roster = course.write("a.csv", CANVAS.replace("(", "\uff08").replace(")", "\uff09"))
    course.grade("in", *ONE, "--roster", roster)
    assert [row[-1] for row in table(course, "canvas.csv")] == ["Snowfall (51)", "25"]


def test_a_group_in_canvas_needs_its_members_named(course):
    course.hand_in("in", {"elks_101_900_a.py": RIGHT})
    course.grade("in", *ONE, "--roster", course.write("a.csv", CANVAS))
    assert "give the roster a `Group` column" in course.said
    roster = course.write("a.csv", "name,id,group\nAda,101,Elks\nBo,102,Elks\nCy,103,Owls")
    rows = course.grade("in", *ONE, "--roster", roster, "--replace")
    assert [cells[-1] for cells in rows.values()] == ["10", "10", "0"]


def test_a_groups_entry_is_judged_once_for_all_its_members(course):
    log = course.folder / "runs.txt"
    counting = f"with open({str(log)!r}, 'a') as log: log.write('x')\n{RIGHT}"
    course.hand_in("in", {"elks_101_900_a.py": counting})
    roster = course.write("a.csv", "name,id,group\nAda,101,Elks\nBo,102,Elks\nCy,103,Elks")
    rows = course.grade("in", *ONE, "--roster", roster)
    assert [cells[-1] for cells in rows.values()] == ["10", "10", "10"]
    assert len(log.read_text()) == course.json["entries"][0]["cases"]


def test_moodle_gets_the_sum_of_the_events_and_keeps_its_times_and_comments(course):
    course.hand_in(
        "in.zip",
        {
            "Ada Roe_71_assignsubmission_file/snowfall.py": RIGHT,
            "Sam Kim_74_assignsubmission_file/snowfall.py": RIGHT,
            "Sam Kim_74_assignsubmission_file/hail.py": RIGHT,
            "Sam Kim_75_assignsubmission_file/hail.py": WRONG,
            "Bo Doe_76_assignsubmission_file/hail.py": RIGHT,
            "Cy Poe_77_assignsubmission_onlinetext/onlinetext.html": RIGHT,
        },
    )
    rows = course.grade("in.zip", "--roster", course.write("a.csv", MOODLE), "--late-penalty", "10")
    assert len(rows) == 6
    assert table(course, "moodle.csv") == [
        ["Identifier", "Full name", "Grade", "Last modified (grade)"],
        ["Participant 71", "Ada Roe", "25", "Monday, 7 December 2026, 9:14 AM"],
        ["Participant 74", "Sam Kim", "45", "-"],
        ["Participant 75", "Sam Kim", "0", "-"],
    ]
    for said in ("Ada Roe: Grade 40.00 → 25", "locked in Moodle: Bo Doe", "typed into Moodle"):
        assert said in course.said
    assert course.said.index("moodle.csv to") < course.said.index("feedback.zip to")
    assert "Sam Kim_75_assignsubmission_file_feedback.html" in pages(course)


def test_moodle_takes_no_mark_past_its_maximum(course):
    course.hand_in("in", {"Ada Roe_71_assignsubmission_file/a.py": RIGHT})
    marks = course.write("m.csv", "name,event,points\nAda Roe,snowfall,2")
    course.grade("in", *ONE, "--roster", course.write("a.csv", MOODLE), "--marks", marks)
    assert table(course, "moodle.csv")[1][2] == "50"
    assert "Cut to the range from 0 to the maximum, for Moodle: Ada Roe" in course.said
    assert "submitted, but not in this run: Bo Doe; Cy Poe; Sam Kim" in course.said


def test_each_member_of_a_moodle_group_gets_its_mark_and_no_others_comment(course):
    course.hand_in("in", {"Elks_74_assignsubmission_file/a.py": RIGHT})
    marks = course.write("m.csv", "name,event,points,comment\nParticipant 75,snowfall,-1,Hush")
    course.grade("in", *ONE, "--roster", course.write("a.csv", MOODLE), "--marks", marks)
    assert [(row[0][-2:], row[2]) for row in table(course, "moodle.csv")[1:]] == [
        ("71", "50"),
        ("75", "45"),
    ]
    [page] = pages(course).values()
    assert "Feedback for Elks" in page
    assert "Hush" not in page


def test_blind_marking_in_moodle(course):
    course.hand_in("in", {"Participant_74_assignsubmission_file_/a.py": RIGHT})
    worksheet = """
        Identifier,Status,Grade,Maximum Grade,Last modified (grade)
        Participant 74,Submitted for grading,,100.00,-
    """
    course.grade("in", *ONE, "--roster", course.write("a.csv", worksheet))
    assert table(course, "moodle.csv")[1] == ["Participant 74", "Participant 74", "100", "-"]


def test_a_worksheet_with_a_scale_gets_no_marks_and_a_reason(course):
    course.hand_in("in", {"Ada Roe_71_assignsubmission_file/a.py": RIGHT})
    roster = course.write("a.csv", MOODLE.replace("Maximum grade", "Scale"))
    course.grade("in", *ONE, "--roster", roster)
    assert "Grade has no maximum in points" in course.said
    assert not (course.folder / "results/upload/moodle.csv").exists()
