"""`run` and `record`, on a user's own files."""

import codecs
import os
import re
import shutil

import pytest

from support import REFERENCE_LANGUAGES
from wintergames.catalog.case import Case, File
from wintergames.catalog.trees import read_tree
from wintergames.languages.program import user_program
from wintergames.practice.windows_paths import path_advice

each_language = pytest.mark.parametrize("language", [each.id for each in REFERENCE_LANGUAGES])


@pytest.mark.parametrize(
    ("language", "encoding"),
    [
        *((each.id, "utf-16") for each in REFERENCE_LANGUAGES),
        *(("python", encoding) for encoding in ("utf-8", "utf-8-sig", "windows-1252")),
    ],
)
def test_run_reads_what_windows_saves(kit, language, encoding):
    (kit.folder / "in.txt").write_bytes("Zoë €5\r\n".encode(encoding))
    run = kit("run", "twisting-words", "--lang", language, "--input", "in.txt")
    assert (run.returncode, run.stdout.strip()) == (0, "ëoZ 5€")
    assert all(line.startswith("Building") for line in run.stderr.splitlines())


def test_run_reads_standard_input_as_people_type_it(kit):
    assert kit("run", "b1", stdin="7S, 5h, 7♦, Seven of Clubs, KC".encode()).stdout == "3\n"


def test_run_leaves_an_empty_input_empty(kit):
    run = kit("run", "swap-case")
    assert (run.stdout.strip(), run.stderr) == ("", "")


@pytest.mark.parametrize("language", ["python", "java"])
def test_bad_input_gets_one_line_in_any_language(kit, language):
    run = kit("run", "card-shuffle", "--lang", language, stdin=b"1 " * 51)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert "51" in run.stderr


@pytest.mark.parametrize(
    ("event", "text", "said"),
    [
        ("b1", "7S 5H 7D 7C KC", "3\n"),
        ("a7", "Lions, Tigers", " vs. "),
        ("a8", "A,One,38:00\nA ,Two,20:00\nA,Three,19:00", "No playlist"),
        ("a3", "First,Second\nAnn,Bob", "counts"),
    ],
)
def test_every_language_gets_the_same_clean_input(kit, event, text, said):
    run = kit("run", event, "--lang", "perl", stdin=text.encode())
    assert (run.returncode, said in run.stdout + run.stderr) == (0, True)


def test_a_form_that_only_python_reads_is_never_misread_by_another_language(kit):
    run = kit("run", "b9", "--lang", "perl", stdin=b"1,Myer,30,20,2.5,No,0,0")
    assert (run.returncode, run.stdout) == (2, "")
    assert "leave out --lang" in run.stderr


COMMA_IN_A_NAME = b'"Berg, Noel",1,2,3,4,5,6,7\nAnn,1,1,1,1,1,1,1\nBo,2,2,2,2,2,2,2\n'


def test_the_advice_on_such_a_form_works_for_a_model_answer(kit):
    refused = kit("run", "a2", "--lang", "perl", stdin=COMMA_IN_A_NAME)
    assert refused.stderr.rstrip().endswith("so leave out --lang")
    assert "Gold medal: Berg, Noel" in kit("run", "a2", stdin=COMMA_IN_A_NAME).stdout


def test_the_advice_on_such_a_form_works_for_the_users_own_program(kit, write):
    own = ("run", "a2", "--file", write("a.py", "print(input())"))
    refused = kit(*own, stdin=COMMA_IN_A_NAME)
    assert (refused.returncode, re.findall(r"--\w+", refused.stderr)) == (2, ["--raw"])
    assert kit(*own, "--raw", stdin=COMMA_IN_A_NAME).stdout.startswith('"Berg, Noel"')


def test_record_refuses_such_a_form_and_names_no_flag(copy):
    refused = copy("record", "a2", "mine", "--about", "A comma.", stdin=COMMA_IN_A_NAME)
    assert (refused.returncode, "--" in refused.stderr) == (2, False)
    assert "a name with a comma, so change it" in refused.stderr


@pytest.mark.parametrize(
    ("name", "source", "path"),
    [
        ("a.pl", "open F, '<PATH'; print scalar <F>;", r"C:\Scripts\Skaters.txt"),
        ("a.py", "print(open('PATH').readline())", r"C:\\Scripts\\skaters.txt"),
    ],
)
def test_a_program_with_a_windows_path_runs_once_it_takes_the_advice(
    kit, write, name, source, path
):
    own = ("run", "a2", "--file", write(name, source.replace("PATH", path)), "--case", "example")
    [advised] = re.findall(r"Write (\S+) in its place", kit(*own).stderr)
    write(name, source.replace("PATH", advised))
    run = kit(*own)
    assert (run.stdout.startswith("Ida Frost"), "there is no" in run.stderr) == (True, False)


@pytest.mark.parametrize(
    ("name", "source", "cure"),
    [
        ("a.ps1", r"Get-Content c:\words\WordList.txt | sort", "Write wordlist.txt in"),
        ("A.java", r'Path.of("D:\\My Files\\WordList.txt")', "Write wordlist.txt in"),
        ("a.js", "readdirSync('C:/scripts/')", "Write Scripts in"),
        ("a.fsx", r'File.Create @"c:\temp\New.txt"', "Write Temp/New.txt in"),
        ("a.pl", r'open F, "C:\\a\\b.txt" or die "No C:\\a\\b.txt: $!"', "or read standard input"),
        ("a.vbs", r'disk.OpenTextFile "D:\wordlist.txt"', "Write wordlist.txt in"),
        ("a.vbs", r'disk.OpenTextFile "C:\Temp\New.txt"', ""),
        ("a.py", r"# It once read C:\Scripts\wordlist.txt.", ""),
        ("a.pl", r'printf "%s:\none Team A:\nTotal B:\t"; s/a:/b/; "ftp://x"', ""),
    ],
)
def test_windows_paths_are_found_in_any_language_and_nothing_else_is(write, name, source, cure):
    case = Case("1", {"wordlist.txt": File(b""), "Scripts/a.txt": File(b"")}, folders=("Temp",))
    notes = path_advice(user_program(write(name, f"{source}\n")), case)
    assert [cure in note and "line 1:" in note for note in notes] == ([True] if cure else [])


def test_run_shows_what_the_users_own_program_does(kit, write):
    write("a.py", "print(input().split()[0]); 1 / 0")
    run = kit("run", "b1", "--file", "a.py", "--case", "example")
    assert (run.returncode, run.stdout, "ZeroDivisionError" in run.stderr) == (1, "S7\n", True)
    assert kit("run", "b1", "--file", "a.py", stdin=b"7s 5h 7d 7c kc").stdout == "S7\n"


OPENS_SKATERS = r"""
    Set disk = CreateObject("Scripting.FileSystemObject")
    lines = Split(disk.OpenTextFile("c:\SCRIPTS\skaters.txt").ReadAll, vbCrLf)
    WScript.Echo "é", UBound(lines) + 1, Split(lines(0), ",")(0)
    """


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_an_entry_of_the_time_runs_unchanged(kit, folder, encoding):
    (folder / "Skaters.TXT").write_bytes("Zoë,1,2".encode(encoding))
    (folder / "a.vbs").write_bytes(OPENS_SKATERS.encode(encoding))
    run = kit("run", "a2", "--file", "a.vbs")
    assert (run.stdout.strip(), "there is no" in run.stderr) == ("é 1 Zoë", False)


def test_an_entry_finds_any_input_under_the_official_name(kit, write):
    def read(*flags, stdin=b""):
        return kit("run", "a2", "--file", "a.vbs", *flags, stdin=stdin).stdout.split()[1:3]

    write("a.vbs", OPENS_SKATERS)
    write("skaters.txt", "Old,1,2")
    rows = "".join(f"{name};1;2;3;4;5;6;7\n" for name in ("Ann", "Bo", "Cy"))
    assert read("--input", write("excel.csv", rows)) == ["3", "Ann"]
    assert read(stdin=rows.encode()) == ["3", "Ann"]
    assert read("--raw", "--input", write("far/SKATERS.txt", "Far,1")) == ["1", "Far"]
    example = (kit.root / "fixtures/skating/example.in").read_text().splitlines()
    assert read("--case", "example") == [str(len(example)), re.split("[ ,]", example[0])[0]]


def test_an_entry_gets_its_arguments_and_the_input_as_typed(kit, write):
    write("a.vbs", 'For Each a In WScript.Arguments : MsgBox a : Next : MsgBox InputBox("When?")')
    entry, typed = ("run", "b5", "--file", "a.vbs"), b"3 Mar 9000\n"
    run = kit(*entry, "--arg", "a b; $c", "--arg", "2", "--raw", stdin=typed)
    assert run.stdout.splitlines() == ["a b; $c", "2", "3 Mar 9000"]
    assert "--raw leaves it" in kit(*entry, stdin=typed).stderr
    for flag in (["--raw"], ["--arg", "2"]):
        refused = kit("run", "b5", *flag)
        assert (refused.returncode, "name it with --file" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("event", "name", "data", "message"),
    [
        ("sd6", "big.txt", b"x" * (16 * 2**20 + 1), "16 MB"),
        ("sd6", "picture.png", b"\x89PNG\0\0", "is not text"),
        ("b9", "pool.mdb", b"not a database", "is not an Access file"),
    ],
    ids=["too large", "binary", "not Access"],
)
def test_a_file_that_cannot_be_input_is_refused(kit, event, name, data, message):
    (kit.folder / name).write_bytes(data)
    run = kit("run", event, "--input", name)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert message in run.stderr


def test_a_word_list_is_found_in_any_case_and_encoding(kit):
    assert "needs wordlist.txt" in kit("run", "a1", stdin=b"7323464").stderr
    (kit.folder / "WordList.TXT").write_bytes("café\r\nreading\r\n".encode("utf-16"))
    assert kit("run", "a1", "--lang", "java", stdin=b"732-3464").stdout == "READING\n"


@each_language
def test_get_together_writes_only_its_own_file(kit, write, language):
    write("real/Temp/Newfile.txt", "older")
    write("real/Temp/keep.bin", "mine")
    write("real/Scripts/b.txt", "two\nmore")
    (kit.folder / "real/Scripts/a.txt").write_bytes(codecs.BOM_UTF8 + "öne\r\n".encode())
    before = read_tree(kit.folder / "real")
    assert kit("run", "b3", "--lang", language, "--dir", "real").returncode == 0
    expected = before | {"Temp/Newfile.txt": "öne\r\ntwo\r\n".encode()}
    assert read_tree(kit.folder / "real") == expected


@pytest.mark.parametrize("language", ["python", "powershell"])
def test_squashing_bugs_copies_bytes_and_overwrites_nothing(kit, write, language):
    original, backup = write("Scripts/deep/a.txt", ""), write("old/a.txt", "an earlier backup")
    original.write_bytes(b"caf\xe9")
    os.utime(original, (0, 0))
    assert kit("run", "b7", "--lang", language).returncode == 2
    assert backup.read_text() == "an earlier backup"
    backup.unlink()
    printed = kit("run", "b7", "--lang", language).stdout
    assert printed.splitlines() == ["a.txt", "", "Total Files: 1"]
    assert backup.read_bytes() == original.read_bytes() == b"caf\xe9"


def test_record_stores_a_case_that_check_then_runs(copy, write):
    slow = ("fsharp", "powershell")
    for language in slow:
        shutil.rmtree(copy.root / "reference" / language)
    os.utime(write("Scripts/a b.txt", "text"), (0, 0))
    (copy.folder / "old").mkdir()
    record = ("record", "b7", "mine", "--about", 'A "quoted" sentence.')
    assert copy(*record).returncode == 0
    assert (copy.root / "fixtures/squashing-bugs/mine.written/old/a b.txt").read_text() == "text"
    assert (
        f"{len(REFERENCE_LANGUAGES) - len(slow)} passed"
        in copy("check", "--event", "b7", "--case", "mine").stdout
    )
    assert copy(*record).returncode == 2


@pytest.mark.parametrize(
    ("name", "hand", "code"),
    [("mine", "S7 S7", 2), ("../mine", "S7 H5 D7 C7 C2", 2)],
    ids=["bad input", "bad name"],
)
def test_record_stores_nothing_unless_all_is_well(copy, name, hand, code):
    before = read_tree(copy.root / "fixtures/pairing-off")
    assert copy("record", "b1", name, "--about", "A hand.", stdin=hand.encode()).returncode == code
    assert not list(copy.root.glob("fixtures/mine*"))
    assert read_tree(copy.root / "fixtures/pairing-off") == before


@pytest.mark.parametrize("hand", [b"S7 H5 D7 C7 C2\r\n", b"7s,5h,7d,7c,2c"])
def test_record_keeps_line_ends_and_stores_the_statements_form(copy, hand):
    shutil.rmtree(copy.root / "reference")
    assert copy("record", "b1", "mine", "--about", "A hand.", stdin=hand).returncode == 0
    stored = (copy.root / "fixtures/pairing-off/mine.in").read_bytes()
    assert stored == (hand if b"\r" in hand else b"S7 H5 D7 C7 C2\n")
