"""A mark is right, and goes to the right person or to nobody."""

import shlex
from fractions import Fraction
from html import unescape

import pytest

from courses import ONE, RIGHT, WRONG
from support import find_event
from wintergames.grading.downloads import Sender
from wintergames.grading.people import identify
from wintergames.grading.roster import read_roster
from wintergames.grading.scoring import scored
from wintergames.grading.standings import Mark, rounded
from wintergames.organising.new_event import new_event

MOSS = "name,login\nAna M. Ruiz-Moss,aruiz\nOle Moss,moss"


def folders(*names):
    return [Sender(0, name) for name in names]


@pytest.mark.parametrize(
    ("roster", "senders", "rows"),
    [
        ("name,Midterm\nIda Marie Vale,91\nOle Moss,87", [Sender(0, "valeida", "87")], [None]),
        ("name,ID\nIda Marie Vale,91\nOle Moss,87", [Sender(0, "valeida", "87")], [None]),
        ("name,ID\nIda Marie Vale,87", [Sender(0, "valeida", "87")], ["Ida Marie Vale"]),
        (MOSS, folders("Ana Ruiz-Moss", "Ole Moss"), [None, "Ole Moss"]),
        (MOSS, folders("ruiz-moss", "w1-aruiz"), [None, None]),
        (MOSS, folders("w-1-moss", "w-1-aruiz"), ["Ole Moss", "Ana M. Ruiz-Moss"]),
        ("name,partner\nAnn,Bo\nBo,Ann", folders("Ann", "Bo"), ["Ann", "Bo"]),
        ("name,Student ID\nAnn,12345", folders("0012345"), ["Ann"]),
        ("name,id,section\nAnn,1,Lecture\nAnn,1,Lab", folders("Ann"), ["Ann"]),
        ("name,id\nAnn,1\nAnn,2", folders("Ann"), [None]),
        ("name,login\nAnn,a\n,newcomer", folders("newcomer"), ["newcomer"]),
    ],
)
def test_a_sender_matches_one_row_for_certain_or_is_reported(write, roster, senders, rows):
    people = identify(senders, read_roster(write("a.csv", roster)))
    whose = {sender: person for person, own in people.items() for sender in own}
    assert [whose[each].name if whose[each].on_roster else None for each in senders] == rows
    assert all(person.on_roster or person.doubt for person in people)


def test_match_makes_another_column_an_id(course):
    course.hand_in("in", {"B-17/snowfall.py": RIGHT})
    roster = ("--roster", course.write("a.csv", "name,seat\nAnn,b-17"))
    assert course.grade("in", *roster, "--match", "seat") == {"Ann": ["b-17", "10", "10"]}
    course.grade("in", *roster, "--match", "seet", code=2)
    assert "Did you mean" in course.said


def test_a_roster_row_without_a_name_is_reported_and_its_id_is_not_published(course):
    course.hand_in("in", {"newcomer/snowfall.py": RIGHT})
    roster = course.write("a.csv", "name,login,note\nAnn,a,\n,newcomer,\n,,total")
    assert course.grade("in", "--roster", roster)["newcomer"][-1] == "10"
    assert "line 3: it has no name, so it goes by newcomer" in course.said
    assert "line 4: it has no name, nor an id" in course.said
    assert "newcomer" not in course.text("scoreboard.html")


def test_a_failing_entry_never_rounds_up_to_full_marks():
    passes = {str(number): number > 0 for number in range(5001)}
    mark = Mark("", "", passes=passes, results=[{"verdict": "wrong-answer"}])
    event = find_event("pairing-off")
    assert rounded(scored(mark, event, partial=True).points) == event.points - 0.01
    assert rounded(Fraction(1, 200)) == 0.01


def test_points_are_added_exactly_and_rounded_once(course):
    course.hand_in("in", {"ann/snowfall.py": WRONG})
    rows = "ann,snowfall,1/3,a\nann,snowfall,1/3,b\nann,hail,1/3,c"
    marks = course.write("a.csv", f"name,event,points,comment\n{rows}")
    assert course.grade("in", "--marks", marks) == {"ann": ["0.67", "0.33", "1"]}


def test_only_a_close_name_is_suggested(course):
    course.hand_in("in", {"Cy Park/snowfall.py": RIGHT})
    course.grade(
        "in", "--marks", course.write("a.csv", "name,event,points\nWei Wang,hail,1"), code=2
    )
    assert "Did you mean" not in course.said


def test_time_outs_elsewhere_cost_a_group_none_of_its_time(course):
    course.write("games/hail/event.toml", "time_limit = 1\n[groups.small]\npoints = 4")
    for name in ("a", "b"):
        course.write(f"games/hail/secret/small/{name}.in", "77\n")
        course.write(f"games/hail/secret/small/{name}.out", "77\n")
    slow = "import time\nsmall = input() == '77'\ntime.sleep(0.4 if small else 99)\nprint(77)"
    course.hand_in("in", {"ann/hail.py": slow})
    assert course.grade("in") == {"ann": ["4", "4"]}
    assert "For passing every case: 0 of 6 points" in course.text("feedback/ann.html")


def test_a_crash_is_judged_again_once_its_library_is_there(course):
    course.hand_in("in", {"ann/snowfall.py": f"import snowlib\n{RIGHT}"})
    env = {"PYTHONPATH": str(course.folder / "libraries")}
    assert course.grade("in", env=env)["ann"][-1] == "0"
    course.write("libraries/snowlib.py", "")
    assert course.grade("in", env=env)["ann"][-1] == "10"


def test_someone_whose_only_file_is_too_large_has_a_row_and_the_reason(course):
    course.hand_in("in.zip", {"ann/snowfall.py": RIGHT, "bo/snowfall.py": b" " * 33 * 2**20})
    assert course.grade("in.zip", code=3)["bo"][0] == "not judged"
    assert "32 MB" in course.text("feedback/bo.html")


def test_a_page_says_that_a_mark_waits_for_an_entry_that_is_not_judged(course):
    course.hand_in("in", {"ann/snowfall.xyz": ""})
    marks = course.write("a.csv", "name,event,points,comment\nann,snowfall,3,a\x1b\u202eb")
    course.grade("in", "--marks", marks, code=3)
    page = course.text("feedback/ann.html")
    assert "That mark waits" in page
    assert not any(text in page for text in ("include the organiser's", "\x1b", "\u202e"))


def test_the_command_on_a_page_shows_a_generated_failure_on_the_real_handout(course, kit):
    new_event("sleet", course.folder / "games")
    source = "import sys; d = list(map(int, sys.stdin)); print(sum(d) + (len(d) > 3))"
    course.hand_in("in", {"ann/sleet.py": source})
    course.grade("in")
    assert kit("handout", "HANDOUT", "--event", "sleet", "--games", "games").returncode == 0
    command = course.text("feedback/ann.html").split('<pre class="command">')[1].split("</pre>")[0]
    course.write("sleet.py", source)
    assert kit("judge", "sleet", "sleet.py", "--games", "HANDOUT").returncode == 0
    assert kit(*shlex.split(unescape(command))[1:]).returncode == 1


@pytest.mark.parametrize(
    ("fault", "said"), [("1 / 0", "crash"), ("print(1)", "wrong answer"), ("sleep(99)", "time-out")]
)
def test_a_page_says_how_a_secret_case_failed_and_that_no_command_shows_it(course, fault, said):
    source = f"import sys\nfrom time import sleep\nn = sum(map(int, sys.stdin))\nif n > 99: {fault}"
    course.hand_in("in", {"ann/snowfall.py": f"{source}\nprint(n)"})
    course.grade("in", "--time-limit", "1")
    page = course.text("feedback/ann.html")
    assert f"1 secret case: {said}" in page
    assert "cannot show the failure" in page


@pytest.mark.parametrize("roster", ["", "name\nAnn\nJo Ume\nJo Ume"])
def test_the_scoreboard_has_no_id_and_no_address(course, roster):
    names = ("Ann", "880101", "880111_Ivy_Tam", "Jo Ume (jo.ume@uni.example)")
    course.hand_in("in", {f"{name}/snowfall.py": RIGHT for name in names})
    course.grade("in", *(["--roster", course.write("a.csv", roster)] if roster else []))
    board = course.text("scoreboard.html")
    assert all(text in board for text in ("Ann", "Entrant 3"))
    assert not any(text in board for text in ("8801", "uni.example"))


def test_ids_under_student_are_not_taken_for_names(write):
    roster = write("a.csv", "Student,First name,Last name,Email\n880101,Ada,Roe,a@uni.example")
    [person] = read_roster(roster).people
    assert (person.name, person.ids["student"]) == ("Ada Roe", "880101")


def test_namesakes_keep_their_pages_when_the_roster_is_reordered(course):
    course.hand_in("in", {"w1/snowfall.py": RIGHT, "w2/snowfall.py": WRONG, "Łukasz/hail.py": ""})
    rows = ["Wei Wang,w1", "Wei Wang,w2", "Łukasz,l", "Zoë,z"]
    books = [
        course.grade("in", "--replace", "--roster", course.write("a.csv", "\n".join(lines)))
        for lines in (["name,login", *rows], ["name,login", *reversed(rows)])
    ]
    assert books[0] == books[1]
    assert list(books[0]) == ["Łukasz", "Wei Wang", "Wei Wang (2)", "Zoë"]


def test_a_misnamed_file_is_told_the_names_that_would_count(course):
    files = {"a/homework3.py": RIGHT, "b/hail.py": RIGHT, "b/x.py": "", "c/snowfall.py": RIGHT}
    course.hand_in("in", files | {"c/hail.py": RIGHT, "c/x.py": ""})
    course.grade("in")
    assert "one of the names hail.py and snowfall.py" in course.text("feedback/a.html")
    assert "it needs the name snowfall.py" in course.text("feedback/b.html")
    assert "It may be a helper" in course.text("feedback/c.html")


def test_late_work_costs_what_the_flag_says_and_the_better_result_counts(course):
    almost = "import sys; d = list(map(int, sys.stdin)); print(sum(d) + (d == [3, 0, 12]))"
    course.hand_in("in", {"ann_1_100_a.py": almost, "bo_LATE_2_101_a.py": RIGHT})
    course.hand_in("again", {"ann_LATE_1_102_a.py": RIGHT})

    def totals(*flags, **more):
        rows = course.grade("in", "--also", "again", *ONE, "--partial", *flags, **more)
        return rows and [cells[-1] for cells in rows.values()]

    assert totals() == ["10", "10"]
    assert "Marks that rest on late work" in course.said
    assert totals("--late-penalty", "12.5%") == ["8.75", "8.75"]
    assert totals("--late-penalty", "50") == ["7.5", "5"]
    assert "bo: snowfall, which costs 5 points" in course.said
    assert "late, which costs 5 points" in course.text("feedback/bo.html")
    totals("--late-penalty", "101", code=2)
