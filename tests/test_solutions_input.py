"""The cleaners on standard input as people type and save it (see docs/input.md).

The events of 2007, 2013 and 2014 have their examples in test_solutions_later_games.py.
"""

import io
import random
import shutil
import subprocess
import sys
import tracemalloc
from contextvars import copy_context
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path

import pytest

import common.__main__
from common import with_clean_input
from common.cleaners import CLEANERS
from common.errors import run
from platforms import require

ROOT = Path(__file__).parent.parent
POOL_HEADER = "ID,Customer,Length,Width,Depth,Slope,SStart,SEnd\n"
MYER = "Name: Myer\nVolume in Liters: 1500000"
SKATERS = "Ida,55,66,76,67,59,70,54\nNoel,90,80,80,80,80,80,9\nZoë,100,70,71,72,73,75,70\n"
JUDGES = ",".join(f"Judge {n}" for n in range(1, 8))
MEDALS = "Gold medal: Noel, 80.0\nSilver medal: Zoë, 72.2\nBronze medal: Ida, 63.4"
BALLOTS = "Ida,Noel\nIda\nNoel,Ida\nNoel,Otto\nOtto,Noel\n"
WINNER = "The winner is Noel with 60.00% of the vote."
SONGS = "Thaw,Melt,38:00\nDrift,North,39:05\n"
PLAYLIST = "Drift\tNorth\t39:05\nThaw\tMelt\t38:00\n\nTotal music time: 77:05"
COFFEE = "Espresso: 12\nLatte: 2\nCappuccino: 0"
PEOPLE = (
    "Longest first name: Isabella Frost\n"
    "Unused initials: B C D E G H J K L M N O P R S T U V W X Y Z\nVowels: 9"
)
DIFFERENCE = "Days: 17\nMonths: 1\nMonths/Days: 0 / 17"
FEBRUARY = "February 2015\nSun  Mon  Tue  Wed  Thu  Fri  Sat\n" + "\n".join(
    "  ".join(f"{day:3}" for day in range(sunday, sunday + 7)) for sunday in (1, 8, 15, 22)
)
UNSHUFFLED = " ".join(suit + rank for suit in "CDHS" for rank in "A23456789TJQK")
FONTS = "Windows Registry Editor Version 5.00\r\n\r\n[HKEY_LOCAL_MACHINE\\Fonts]\r\n"


@pytest.fixture
def call(monkeypatch, capsys, tmp_path):
    """Calls a program's function on a text, and gives its exit code, output and errors."""
    (tmp_path / "wordlist.txt").write_text("reading\nOboe\n\u212aelvin\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WINTERGAMES_INPUT", raising=False)

    def call(program, text):
        data = text if isinstance(text, bytes) else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        code = 0
        try:
            copy_context().run(program)
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return call


@pytest.fixture
def solve(call):
    """Runs an event's solution behind its cleaner, as when it is started directly."""

    def solve(event, text):
        module = import_module(event.replace("-", "_"))
        code, out, err = call(with_clean_input(module.main, module.__file__), text)
        return code, out.rstrip("\n"), err

    return solve


@pytest.fixture
def clean(call, monkeypatch):
    """`python -m common EVENT --exact`, as the kit runs it for the other languages."""

    def clean(event, text):
        monkeypatch.setattr(sys, "argv", ["common", event, "--exact"])
        return call(lambda: run(common.__main__.main), text)

    return clean


def in_perl(event, text):
    if not shutil.which("perl"):
        require("Perl")
    script = ROOT / "reference" / "perl" / f"{event}.pl"
    done = subprocess.run(["perl", script], input=text.encode(), capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().rstrip("\n")


def short(value):
    return ascii(value)[1:-1][:30]


LENIENT = [
    ("card-shuffle", ", ".join(map(str, range(52))), UNSHUFFLED),
    ("card-shuffle", f"input data:\n{list(range(52))}", UNSHUFFLED),
    ("card-names", "Input data: 2\n25,32", "Ace-of-Spades 8-of-Diamonds"),
    ("double-dice", "2\n193170145;1912748246;\n753,156,389\t614,113,621", "5 8"),
    ("locked-shuffle", "input data:\n1 2 3 4 5\n3 1 0 0 0", "4 3 2 1 5"),
    ("locked-shuffle", "1, 2, 3, 4, 5\n3, 1, 0, 0, 0", "4 3 2 1 5"),
    ("locked-shuffle", "a,b\n1 0", "b a"),
    ("fair-shuffle", "1, 2", "1\n1"),
    ("pairing-off", "7S 5h 7d c7 KC", "3"),
    ("pairing-off", "10s, H10, 7♠, ♦7, A♥\ufe0f", "2"),
    ("pairing-off", "Seven of Spades\n7 of hearts\nAce-of-Clubs\nTen of Clubs, SA", "2"),
    (
        "true-type",
        FONTS + '@=""\r\n"A (TrueType)"=hex(2):61,00,\\\r\n  00,00\r\n"B"=dword:00000001\r\n',
        "A (TrueType)\n\nTrueType: 1\nTotal: 3",
    ),
    ("true-type", '; mine\n "A TrueType" = "a" ', "A TrueType\n\nTrueType: 1\nTotal: 1"),
    ("whats-the-difference", "2008-02-15\n2008-03-03", DIFFERENCE),
    ("whats-the-difference", "15 Feb 2008\n3rd of march 2008", DIFFERENCE),
    ("whats-the-difference", "2/15/2008\n3/3/2008", DIFFERENCE),
    ("whats-the-difference", "15.02.2008;03-Mar-2008", DIFFERENCE),
    ("whats-the-difference", '"Feb. 15, 2008"\nMonday, March 3, 2008 12:00:00 AM', DIFFERENCE),
    ("month-calendar", "02/2015", FEBRUARY),
    ("month-calendar", "2015-02", FEBRUARY),
    ("month-calendar", " feb 2015 ", FEBRUARY),
    ("coffee-break", 'OFFICE;1;\n;;\n"latte";"2";\n12 Espressos', COFFEE),
    ("coffee-break", "Office 1\rLatte: 2\rEspresso\t12\r\x1a", COFFEE),
    ("pool-party", POOL_HEADER.replace(",", ";") + "1;Myer;30,0;20 m;2,5;yes;1;4;;", MYER),
    ("pool-party", "slope\tsend\tsstart\tCUSTOMER\tdepth\twidth\tLength (m)\n"
     "TRUE\t4\t1\t Myer \t0\t20\t30", MYER),
    ("pool-party", ',"A, ""B""",1,1,1,0,0,0\n2,C,1,1,1,n,0,0',
     'Name: A, "B"\nVolume in Liters: 1000\n\nName: C\nVolume in Liters: 1000'),
    ("bowling", "25 7/ 81 x 9/ 53 7- 45 X 2-", "107"),
    ("bowling", "2,5,7,3,8,1,10,9,1,5,3,7,0,4,5,10,2,0", "107"),
    ("bowling", "X" * 12, "300"),
    ("bowling", "X\n\n" * 12, "300"),
    ("pairing-off", "KC\n\nKS 7S 7H 2D", "2"),
    ("instant-runoff", "Noel\n\nIda,Noel\nIda", "The winner is Ida with 66.67% of the vote."),
    ("phone-number", "732-3464", "READING"),
    ("skating", SKATERS.replace(",", " ; ").replace("\n", ";;\r\n;;;\r\n"), MEDALS),
    ("skating", "".join(f",{line}\n" for line in SKATERS.split()), MEDALS),
    ("skating", "".join(f'"{line}"\n' for line in SKATERS.split()), MEDALS),
    ("instant-runoff", '"Ida" ; noel\nIDA;;\nNoel;Ida\nNoel;;Otto\nOtto;Noel', WINNER),
    ("instant-runoff", "".join(f'"{b}"\n' for b in BALLOTS.replace(",", '";"').split()), WINNER),
    ("instant-runoff", "Ida;\nNoel;\nIda;\nNoel;\nNoel;", WINNER),
    ("instant-runoff", "Яна;雪\nяна\n雪", "The winner is Яна with 66.67% of the vote."),
    ("beautiful-music", "A,One,38:00\nA ,Two,20:00\nA,Three,19:00", "No playlist"),
    ("instant-runoff", "𠮷\nｱ", "The winner is ｱ with 100.00% of the vote."),
    ("bowling", "0 10 " * 10 + "10", "110"),
    ("vertical-text", "ac\rb", "abc "),
    ("true-type", r'"C:\a \"TrueType\""=""', 'C:\\a "TrueType"\n\nTrueType: 1\nTotal: 1'),
    ("beautiful-music", "Thaw;Melt;38:00:00\nDrift;North;0:39:05", PLAYLIST),
    ("prime-time", " 007 \n\n", "2\n3\n5\n7"),
    ("simon-says", "1,000", "1572.81"),
    ("whats-in-a-name", "Frost;Isabella\nQuill;\xa0Ada", PEOPLE),
    ("type-by-numbers", "68 82, 46", "DR."),
    ("word-scramble", "input data:\n cab \n\na\nb\nc", "a\nb\nc"),
]  # fmt: skip


PYTHON_ONLY = [
    ("pool-party", POOL_HEADER.replace(",", ";") + "1;Myer;30,0;20;;yes;1,5;3,5;;", MYER),
    ("pool-party", '1,Myer,30,20,"2,5",No,0,0', MYER),
    ("pool-party", POOL_HEADER + "1,A,0.05,0.1,0.5,No", "Name: A\nVolume in Liters: 3"),
    ("skating", SKATERS.replace("Noel", '"Berg, Noel"'), MEDALS.replace("Noel", "Berg, Noel")),
    ("instant-runoff", '"Berg, Noel",Ida', "The winner is Berg, Noel with 100.00% of the vote."),
    ("beautiful-music", "A,One,38:00\na,Two,20:00\nA,Three,19:00", "No playlist"),
    ("beautiful-music", "İz,One,1:00", "No playlist"),
    ("locked-shuffle", "a\xa0b c\n1 0", "c a\xa0b"),
]


@pytest.mark.parametrize(("event", "text", "answer"), LENIENT + PYTHON_ONLY, ids=short)
def test_lenient_form_gives_the_clean_answer(solve, event, text, answer):
    assert solve(event, text) == (0, answer, "")


LITERAL = [
    ("locked-shuffle", "input data:\n1 0", "data: input"),
    ("locked-shuffle", "answer: a, b\n2 0 0", "b a, answer:"),
    ("skating", SKATERS.replace("Noel", "a;;;;;;;h"), MEDALS.replace("Noel", "a;;;;;;;h")),
    ("skating", "Name,99,99,99,99,99,99,99\n" + SKATERS,
     "Gold medal: Name, 99.0\nSilver medal: Noel, 80.0\nBronze medal: Zoë, 72.2"),
    ("skating", SKATERS.replace("Ida", "I\u2028da\xa0"), MEDALS.replace("Ida", "I\u2028da\xa0")),
    ("instant-runoff", "Strauß\nStrauss", "The winner is Strauss with 100.00% of the vote."),
    ("beautiful-music", "Artist,Title,75:00", "Artist\tTitle\t75:00\n\nTotal music time: 75:00"),
    ("beautiful-music", "", "No playlist"),
    ("play-ball", "input data:\nA, B", "input data: vs. A, B"),
    ("word-scramble", 'answer:,"\nanswer:\n,\n"', 'answer:\n,\n"'),
    ("twisting-words", "a\xa0b\x0cc  de\r\n", "c\x0cb\xa0a  ed\r"),
    ("twisting-words", "\ufeff\ufeffab", "ba\ufeff"),
    ("vertical-text", "a\u2028\n\nb", "a b\u2028  "),
    ("swap-case", "input data: é٣0", "INPUT DATA: é٣9"),
    ("strip-symbols", "", ""),
    ("strong-password", " Oboe 12,5 x", "Duplicate letters in password.\n\n"
     "A password score of 12 indicates a strong password."),
]  # fmt: skip


@pytest.mark.parametrize(("event", "text", "answer"), LITERAL, ids=short)
def test_valid_input_is_read_literally(solve, event, text, answer):
    assert solve(event, text) == (0, answer, "")


NOTED = [
    ("card-names", "input data:\n1\n25\n\nanswer:\nAce", "Ace-of-Spades", "line 5: skipped"),
    ("double-dice", "Die1,Die2\n1\n0,1", "3", "line 1: skipped"),
    ("coffee-break", "Coffee orders\nOffice 1\nLatte 2\nEspresso 12", COFFEE, "line 1: skipped"),
    ("skating", "Name,J1,J2,J3,J4,J5,J6,J7\n" + SKATERS, MEDALS, "line 1: skipped"),
    ("skating", "Winter Cup,,,\n,,,\n" + SKATERS, MEDALS, "'Winter Cup,,,'"),
    ("skating", "sep=;\nResults 2008\n" + SKATERS.replace(",", ";"), MEDALS, "lines 1, 2:"),
    ("instant-runoff", "1st choice,2nd choice\n" + BALLOTS, WINNER, "line 1: skipped"),
    ("instant-runoff", "First;Second\n" + BALLOTS.replace(",", ";"), WINNER, "line 1: skipped"),
    ("instant-runoff", "First,Second", "The winner is First with 100.00% of the vote.", "counts"),
    ("pool-party", "#TYPE System.Data.DataRow\n" + POOL_HEADER + '"1","Myer",30,20,0,Yes,1,4',
     MYER, "line 1: skipped"),
    ("beautiful-music", "Title,Length,Artist\nMelt,38:00,Thaw\nNorth,39:05,Drift", PLAYLIST,
     "line 1: skipped"),
    ("whats-in-a-name", "FirstName,LastName\nIsabella,Frost\nAda,Quill", PEOPLE, "line 1: skipped"),
    ("skating", "Winter Cup\n" + SKATERS, MEDALS, "line 1: skipped"),
    ("skating", f"Scores\nFinal,Oslo\nName,{JUDGES}\n" + SKATERS, MEDALS, "lines 1, 2, 3:"),
    ("whats-in-a-name", "# Guests, 2008\nFrost, Isabella\nQuill, Ada", PEOPLE, "line 1: skipped"),
    ("whats-in-a-name", "Guests:\nFrost, Isabella\nQuill, Ada", PEOPLE, "line 1: skipped"),
    ("prime-time", "Grenze\nLimit\n3", "2\n3", "lines 1, 2:"),
    ("pairing-off", "Tuesday's deal\n\nKC\n\nKS 7S 7H 2D", "2", "line 1: skipped"),
    ("instant-runoff", "Club chair\n\n" + BALLOTS, WINNER, "line 1: skipped"),
    ("instant-runoff", "Club chair\n" + BALLOTS, WINNER, "counts"),
    ("instant-runoff", "Club chair\n" + BALLOTS.replace(",", ";"), WINNER, "line 1: skipped"),
    ("instant-runoff", "Otto\nNoel\nNoel\nIda\nNoel", WINNER, "counts"),
    ("play-ball", "Team\nA", "Team vs. A", "counts"),
    ("skating", f"{JUDGES},Name,Country\n" + "".join(
        f"{line.partition(',')[2]},{line.partition(',')[0]},NO\n" for line in SKATERS.split()
     ), MEDALS, "line 1: skipped"),
    ("skating", f"Rank;Skater;{JUDGES};Points\n".replace(",", ";") + "".join(
        f"9;{line};500\n".replace(",", ";") for line in SKATERS.split()
     ), MEDALS, "line 1: skipped"),
    ("instant-runoff", "2nd choice,1st choice\nNoel,Ida\n,Ida\nIda,Noel\nOtto,Noel\nNoel,Otto",
     WINNER, "line 1: skipped"),
    ("instant-runoff", "Voter,Rank 1,Rank 2\n7,,\n" + "".join(
        f"Ann,{line}\n" for line in BALLOTS.split()
     ), WINNER, "line 1: skipped"),
    ("instant-runoff", ",1st,2nd\n" + BALLOTS, WINNER, "line 1: skipped"),
    ("instant-runoff", "1st,2nd,Last\nA,,Noel\nIda\nNoel\nNoel\nIda",
     WINNER, "line 1: skipped"),
    ("skating", f"{JUDGES}\n" + SKATERS, MEDALS, "line 1: skipped"),
    ("skating", f",Name,{JUDGES}\n" + SKATERS.replace(",", ";"), MEDALS, "line 1: skipped"),
]  # fmt: skip


@pytest.mark.parametrize(("event", "text", "answer", "note"), NOTED, ids=short)
def test_a_title_or_header_gets_one_note(solve, event, text, answer, note):
    code, out, err = solve(event, text)
    assert (code, out) == (0, answer)
    assert note in err
    assert err.count("\n") == 1


@pytest.mark.parametrize("example", LENIENT + LITERAL + NOTED, ids=lambda e: short(e[0] + e[1]))
def test_another_language_gives_the_same_answer_on_the_clean_text(solve, clean, example):
    event, text, answer, *_ = example
    notes = solve(event, text)[2]
    code, cleaned, err = clean(event, text)
    assert (code, err) == (0, notes)
    assert in_perl(event, cleaned) == answer


@pytest.mark.parametrize(("event", "text", "answer"), PYTHON_ONLY, ids=short)
def test_what_another_language_could_misread_is_refused(clean, event, text, answer):
    code, out, err = clean(event, text)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "only the Python solution reads" in err


# These are tested with their files in test_solutions_later_games.py.
NEED_FOLDERS = {"asset-report", "disk-sizes", "monitoring-support", "security-footprint"}


@pytest.mark.parametrize("event", sorted(set(CLEANERS) - NEED_FOLDERS))
def test_a_stored_case_keeps_its_meaning(call, clean, event):
    main = import_module(event.replace("-", "_")).main
    cases = [path.read_bytes() for path in sorted((ROOT / "fixtures" / event).glob("*.in"))]
    assert cases
    for text in cases:
        code, cleaned, _ = clean(event, text)
        assert code == 0
        assert clean(event, cleaned)[1] == cleaned
        if cleaned.encode() != text:
            answers = []
            for form in (text, cleaned):
                random.seed(1)
                answers.append(call(main, form))
            assert answers[0] == answers[1]


def test_an_unknown_event_passes_through(clean):
    assert clean("my-event", "\ufeff a;b \r\n\r\n") == (0, "\ufeff a;b \r\n\r\n", "")


REFUSED = [
    ("card-shuffle", "1\n" * 51, 51, "expected 52 numbers, found 51"),
    ("card-shuffle", "1\n" * 54, 53, "found 54"),
    ("card-shuffle", "1\n" * 51 + "-1", 52, "'-1'"),
    ("card-shuffle", "1 " * 51 + str(10**18 + 1), 1, "from 0 to 1,000,000,000,000,000,000"),
    ("card-names", "3\n1 2", 1, "count of values is 3, but found 2"),
    ("card-names", "1\n52", 2, "from 0 to 51"),
    ("double-dice", "2\n1 2 3\n4", 2, "expected 2 numbers"),
    ("locked-shuffle", "a b c\n0 0", 2, "expected 3 numbers, found 2"),
    ("locked-shuffle", "a b c", 1, "a line of numbers"),
    ("locked-shuffle", "a " * 1001 + "\n" + "0 " * 1001, 1, "at most 1,000 items"),
    ("fair-shuffle", "53 1", 1, "N from 1 to 52"),
    ("random-hand", "20001", 1, "to 20,000"),
    ("pairing-off", "S7 H5 7♠ C7 CK", 1, "'7♠' is there twice"),
    ("pairing-off", "S7 H5 D7 C7", 1, "expected 5 cards, found 4"),
    ("pairing-off", "S7 H5 D7 C7 C1", 1, "'C1'"),
    ("true-type", FONTS + '"A (TrueType)"="a.ttf', 4, '"name"="file"'),
    ("true-type", FONTS + '"A"=hex:00,\\', 4, "cut off"),
    ("true-type", "Dear diary", 1, "'Dear diary'"),
    ("whats-the-difference", "February 15, 2008\n3/4/2008", 2, "ambiguous"),
    ("whats-the-difference", "February 30, 2008\nMarch 3, 2008", 1, "no such day"),
    ("whats-the-difference", "Marhc 3 2008\nMarch 3, 9000", 1, "'Marhc'"),
    ("whats-the-difference", "3-Mar-08\nMarch 3, 2009", 1, "a year from 1601 to 9999"),
    ("whats-the-difference", "March 4, 2008\nMarch 3, 2008", 2, "earlier than today"),
    ("whats-the-difference", "Friday, March 3, 2008", 1, "is a Monday"),
    ("month-calendar", "13/2008", 1, "from 1 to 12, found '13'"),
    ("month-calendar", "2/1600", 1, "from 1601"),
    ("coffee-break", "Office 1\nMocha 2", 2, "'Mocha 2'"),
    ("coffee-break", "Ofice 1\n\nLatte 2", 1, "'Ofice 1'"),
    ("coffee-break", "Office 1 Latte 2", 1, "'Office 1 Latte 2'"),
    ("coffee-break", "Office 1\nLatte -2", 2, "'-2'"),
    ("pool-party", POOL_HEADER + "1,A,1001,1,1,No,0,0", 2, "to 1,000"),
    ("pool-party", POOL_HEADER + '1,A,"1,000",1,1,No,0,0', 2, "ambiguous"),
    ("pool-party", POOL_HEADER + "1,A,1,1,2,5,No,0,0", 2, "found 9"),
    ("pool-party", POOL_HEADER + "1,A,1,1,1,Maybe,0,0", 2, "Yes or No"),
    ("pool-party", POOL_HEADER + "1,A,1,1,0,Yes,1", 2, "found nothing"),
    ("pool-party", POOL_HEADER + '1,"A,1,1,1,No,0,0', 2, "not closed"),
    ("pool-party", POOL_HEADER.replace("Width", "Width (ft)") + "1,A,1,1,1,No", 1, "column Width"),
    ("pool-party", POOL_HEADER, 1, "no data"),
    ("bowling", "7 5" + " 0" * 18, 1, "7 and then 5"),
    ("bowling", "/ 5" + " 0" * 18, 1, "first ball"),
    ("bowling", "0 X" + " 0" * 18, 1, "second ball"),
    ("bowling", "X " * 10 + "7 5", 1, "7 and then 5"),
    ("bowling", "X " * 11, 1, "before frame 10"),
    ("bowling", "0 " * 21, 1, "after the tenth frame"),
    ("bowling", "11" + " 0" * 18, 1, "'11'"),
    ("bowling", "10" + " 9-" * 9, 1, "ambiguous"),
    ("phone-number", "732346", 1, "7 digits"),
    ("skating", "Otto,1,2,3,4,5,6\n" + SKATERS, 1, "seven scores"),
    ("skating", "Otto,x,x,x,x,x,x,x\n" + SKATERS, 1, "a score"),
    ("skating", "Otto 1 2 3 4 5 6 7\n\n" + SKATERS, 1, "seven scores"),
    ("skating", "Otto Kalt,,,,,,,\n" + SKATERS, 1, "seven scores"),
    ("skating", "Results\n" + SKATERS.replace("100", "101"), 4, "'101'"),
    ("skating", SKATERS.split("Zoë")[0], 2, "at least 3 skaters"),
    ("skating", f"Name,{JUDGES},Judge 8\n" + SKATERS.replace("\n", ",5\n"), 1, "'Judge 8'"),
    ("skating", f"Name,{JUDGES[:-7]}Total\n" + SKATERS, 1, "no column Judge7"),
    ("skating", "x" * 100_001, 1, "at most 100,000 characters"),
    ("vertical-text", "a\n" * 30_000 + "x" * 30_000, 30_001, "more than 50,000,000"),
    ("card-names", "1\n" * 20_000, 1, "found far more"),
    ("card-shuffle", "1\n" * 20_000, 53, "found more than 10,000"),
    ("instant-runoff", "Voter,1st,2nd\n7,,", 2, "a candidate's name"),
    ("skating", "Results,,,,,,,\n" + SKATERS, 1, "If it is a title, put # before it"),
    ("instant-runoff", "Id4,Noel\n" + BALLOTS, 1, "'Id4'"),
    ("instant-runoff", BALLOTS + "Ida;Noel", 6, "'Ida;Noel'"),
    ("instant-runoff", "Ida,Noel\nChoice 1,Choice 2\nIda", 2, "'Choice 1'"),
    ("beautiful-music", "Prince,1999\n" + SONGS, 1, "found 2"),
    ("beautiful-music", SONGS + 'Bowie,"Heroes" (live),3:05', 3, "double quote"),
    ("beautiful-music", "A,B,3:75\n" + SONGS, 1, "'3:75'"),
    ("beautiful-music", "A,B,3:05:00", 1, "ambiguous"),
    ("beautiful-music", SONGS + "THAW,Melt,1:00", 3, "twice, as on line 1"),
    ("beautiful-music", "".join(f"A,{n},1:00\n" for n in range(501)), 501, "at most 500"),
    ("strong-password", "pässword", 1, "printable ASCII"),
    ("strong-password", "one\ntwo", 2, "only one line"),
    ("prime-time", "٣", 1, "a whole number"),
    ("prime-time", "1_000", 1, "a whole number"),
    ("prime-time", "1.000", 1, "a whole number"),
    ("prime-time", "9" * 5000, 1, "999...'"),
    ("prime-time", "5\n7", 2, "nothing after the number"),
    ("prime-time", "5\n\x1b[31m", 2, r"'\x1b'"),
    ("prime-time", b"5\n\xff", 2, "not UTF-8"),
    ("simon-says", "0", 1, "from 1 to 10,000"),
    ("play-ball", "A", 1, "at least 2 teams"),
    ("play-ball", "A\nB\nA", 3, "twice"),
    ("play-ball", "A vs. B\nC", 1, "without 'vs.'"),
    ("whats-in-a-name", "Washington George\nAdams, John", 1, "Last, First"),
    ("whats-in-a-name", "Adams, John\nZola, Émile", 2, "ASCII"),
    ("type-by-numbers", "688", 1, "even number"),
    ("type-by-numbers", "6831", 1, "from 32 to 99"),
    ("word-scramble", "abd\na\nb\nc", 1, "no three"),
    ("word-scramble", "aab\na\na\nb", 3, "twice"),
]
NEED_INPUT = sorted({event for event, *_ in REFUSED} - {"beautiful-music", "vertical-text"})


@pytest.mark.parametrize(
    ("event", "text", "line", "cause"),
    REFUSED + [(event, "", 1, "empty") for event in NEED_INPUT],
    ids=short,
)
def test_bad_input_gets_one_line_and_exit_code_2(solve, event, text, line, cause):
    code, out, err = solve(event, text)
    assert (code, out) == (2, "")
    assert err.startswith(f"line {line}: ")
    assert cause in err
    assert err.removesuffix("\n").isprintable()
    assert len(err) < 200


# Any text is right for these, so nothing about it is a fault.
TAKES_ANY_TEXT = {
    event for event, cleaner in CLEANERS.items() if cleaner is CLEANERS["swap-case"]
} | {"vertical-text", "keep-going", "record-names"}


@pytest.mark.parametrize("event", sorted(set(CLEANERS) - TAKES_ANY_TEXT))
@pytest.mark.parametrize("piece", ["1é\n", "1é,"], ids=["many lines", "one line"])
def test_refusing_a_large_input_takes_little_more_memory_than_its_text(clean, event, piece):
    text = piece.encode() * 150_000
    tracemalloc.start()
    try:
        code, _, _ = clean(event, text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert code == 2
    assert peak < 6 * len(text)


def test_a_single_date_counts_from_the_real_today(solve):
    before = date.today()
    _, out, _ = solve("whats-the-difference", str(before + timedelta(days=40)))
    passed = (date.today() - before).days  # Midnight may fall in between.
    assert out.split("\n")[0] in ("Days: 40", f"Days: {40 - passed}")


def test_teams_may_share_one_line(solve):
    _, out, _ = solve("play-ball", "A, B, C")
    assert sorted(out.split("\n")) == ["A vs. B", "A vs. C", "B vs. C"]


def test_the_kelvin_sign_is_not_a_k(solve):
    assert "dictionary" not in solve("strong-password", "kelvin")[1]


def test_a_padded_word_list_is_read_literally_with_a_note(solve, tmp_path):
    (tmp_path / "wordlist.txt").write_text("reading \n")
    code, out, err = solve("phone-number", "7323464")
    assert (code, out) == (0, "No word")
    assert "'reading '" in err
