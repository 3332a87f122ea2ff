"""What the VBScript host adds to the language: streams, dialog boxes, files and exit codes."""

import io
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from wintergames import places
from wintergames.languages.vbscript import LANGUAGE
from wintergames.vbscript import script

FSO = 'Set fso = CreateObject("Scripting.FileSystemObject")\n'
RUNTIME = LANGUAGE.recognise(Path(sys.executable), "")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def run(folder, monkeypatch, capsys):
    def run(code, stdin="", arguments=()):
        path = folder.parent / "entry.vbs"
        path.write_bytes(code.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = script.run(path, list(arguments))
        return status, *(text.replace("\r\n", "\n") for text in capsys.readouterr())

    return run


def start(command, **options):
    return subprocess.run(command.argv, env=command.env, capture_output=True, **options)


def test_standard_streams(run):
    code = """With WScript.StdIn
        WScript.Echo .ReadLine, .Read(3), .Line, .Column, .AtEndOfLine
        WScript.StdOut.Write .ReadAll
        WScript.StdErr.WriteLine .AtEndOfStream
    End With"""
    assert run(code, "é\r\na🎿\nlast") == (0, "é a🎿 2 4 -1\n\nlast", "True\n")


def test_a_surrogate_pair_may_be_written_in_halves(run):
    code = "Do Until WScript.StdIn.AtEndOfStream: WScript.StdOut.Write WScript.StdIn.Read(1): Loop"
    assert run(code, "a🎿b")[1] == "a🎿b"


def test_arguments_names_and_quit(run):
    code = f"""{FSO}On Error Resume Next
    For Each word In WScript.Arguments : WScript.Echo word : Next
    WScript.Echo WScript.ScriptName, fso.FileExists(WScript.ScriptFullName)
    WScript.Quit 3
    WScript.Echo "after" """
    assert run(code, arguments=["a b", "2"]) == (3, "a b\n2\nentry.vbs -1\n", "")


def test_named_arguments(run):
    code = """With WScript.Arguments
        WScript.Echo .Count, .Named.Count, .Unnamed(0), .Named("day"), .Named.Exists("V")
        WScript.Echo IsEmpty(.Named.Item("year")), .Named.Exists("year")
    End With"""
    assert run(code, arguments=["/Day:4:30", "word", "/v"])[1] == "3 2 word 4:30 -1\n-1 0\n"


def test_a_prompt_is_not_part_of_the_answer(run):
    code = 'MsgBox InputBox("Name?") & InputBox("Year?", , 2008) & IsEmpty(InputBox("More?"))'
    assert run(code, "Ida\n\n") == (0, "Ida2008True\n", "Name?\nYear?\nMore?\n")


def test_a_message_box_with_a_choice_reads_it(run):
    code = 'Do While MsgBox("Again?", vbYesNo + vbQuestion) = vbYes : Loop'
    assert run(code, "y\nYES\n")[:2] == (0, "Again?\n" * 3)


def test_rnd_repeats_unless_randomized(run):
    assert run("WScript.Echo Rnd") == run("WScript.Echo Rnd")
    for seeding in ("Randomize", "Randomize Timer"):
        assert len({run(f"{seeding} : WScript.Echo Rnd") for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\ufeffOption Explicit\r\n\r\n  total = 1", r"\(3, 3\).*runtime.*undefined: 'total'"),
        ("Sub S\nIf True Then\n x = 1 / 0\nEnd If\nEnd Sub\nS", r"\(3, 2\).*Division by zero"),
        ("With WScript\n.Echo .StdIn.ReadLine\nEnd With", r"\(2, 1\).*past end of file"),
        ('\nExecute "x = 1 : x = ("', r"\(2, 1\).*runtime"),
        ('x = 1\nx = "open\ny = "', r"\(2, 5\).*compilation.*Unterminated string"),
        ("\nDim x As Integer", r"\(2, 7\).*compilation.*Expected end of statement"),
        ("\nMsgBox(1, 2)", r"\(2, \d+\).*Cannot use parentheses"),
        ("If True Then\nx = 1", r"\(2, \d+\).*compilation.*Expected 'End If'"),
        ("\nIf True\nEnd If", r"\(2, 8\).*compilation.*Expected 'Then'"),
        ("\nExit Sub", r"\(2, 1\).*Invalid 'exit'"),
        ("Dim total\nFunction Total\nEnd Function", r"\(2, 1\).*Name redefined"),
        ("For i = 1 To 2\nx = 1", r"\(2, \d+\).*compilation.*NEXT"),
        ("x = 1\nx = “a”", r"\(2, 5\).*compilation.*character"),
    ],
)
def test_an_error_names_its_line(run, code, message):
    status, _, stderr = run(code)
    assert status == 1
    assert re.fullmatch(rf"entry\.vbs{message}.*\n", stderr)
    assert LANGUAGE.cannot_run(status, stderr) == ""


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (r'Set w = GetObject("winmgmts:\\.\root\cimv2")', "WMI"),
        ('If CreateObject("SAPI.SpVoice") Is Nothing Then x = 1', "SAPI.SpVoice"),
        (f"{FSO}x = fso.Drives.Count", "FileSystemObject.Drives"),
        (f'{FSO}x = fso.GetFolder(".").Drive', "Folder.Drive"),
        ('x = LenB("a")', "LenB"),
    ],
)
def test_a_missing_object_means_not_run(run, code, name):
    status, stdout, stderr = run(f'On Error Resume Next\n{code}\nWScript.Echo "on"')
    assert (status, stdout) == (69, "")
    assert name in LANGUAGE.cannot_run(status, stderr)


def test_exit_code_69_alone_is_a_crash(run):
    status, _, stderr = run("WScript.Quit 69")
    assert (status, LANGUAGE.cannot_run(status, stderr)) == (69, "")


@pytest.mark.parametrize(
    "path",
    [r"C:\Scripts\Votes.txt", r"c:\SCRIPTS\votes.TXT", r".\votes.txt", "C:/scripts/VOTES.txt"],
)
def test_c_scripts_is_the_current_folder(run, folder, path):
    (folder / "Votes.txt").write_bytes(b"one\r\ntwo")
    code = f'{FSO}WScript.Echo fso.OpenTextFile("{path}", 1).ReadLine, fso.GetFile("{path}").Name'
    assert run(code)[1] == "one Votes.txt\n"


def test_c_is_the_current_folder_if_that_holds_scripts(run, folder):
    for name in ("Scripts/deep", "old"):
        (folder / name).mkdir(parents=True)
    for name in ("b.txt", "A.TXT", "c.log"):
        (folder / "Scripts" / name).write_text(name)
    os.utime(folder / "Scripts/b.txt", (1_200_052_800, 1_200_052_800))
    code = rf"""{FSO}For Each file In fso.GetFolder("C:\Scripts").Files
        WScript.Echo file, file.Size, fso.GetBaseName(file), fso.GetExtensionName(file)
    Next
    fso.CopyFile "c:\scripts\*.txt", "C:\Old"
    fso.GetFile("Scripts\c.log").Move "old\"
    fso.DeleteFile "old\a.txt"
    WScript.Echo Year(fso.GetFile("old\b.txt").DateCreated), fso.GetFolder(".").SubFolders.Count"""
    assert run(code)[1].splitlines() == [
        r"C:\Scripts\A.TXT 5 A TXT",
        r"C:\Scripts\b.txt 5 b txt",
        r"C:\Scripts\c.log 5 c log",
        "2008 2",
    ]
    assert sorted(path.name for path in (folder / "old").iterdir()) == ["b.txt", "c.log"]


def test_folders_are_copied_moved_and_deleted_like_files(run, folder):
    (folder / "one").mkdir()
    (folder / "one/a.txt").write_text("a")
    code = rf"""{FSO}fso.CopyFolder "one", "two"
    fso.CreateFolder("all").CreateTextFile "b.txt"
    fso.GetFolder("two").Copy "three"
    fso.MoveFolder "t*", "all"
    fso.MoveFile "one\a.txt", "all\c.txt"
    fso.DeleteFolder "one"
    fso.GetFolder("all\two").Delete
    fso.GetFile("all\b.txt").Name = "d.txt"
    WScript.Echo fso.FolderExists("one"), fso.FolderExists("all"), fso.FileExists("all")"""
    assert run(code) == (0, "0 -1 0\n", "")
    left = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.txt"))
    assert left == ["all/c.txt", "all/d.txt", "all/three/a.txt"]


def test_a_file_and_a_folder_have_their_windows_type_names(run, folder):
    (folder / "a.txt").touch()
    code = f'{FSO}WScript.Echo TypeName(fso.GetFile("a.txt")), TypeName(fso.GetFolder("."))'
    assert run(code)[1] == "File Folder\n"


def test_writing_files(run, folder):
    code = f"""{FSO}fso.CreateTextFile("Out.txt").WriteLine "é"
    fso.OpenTextFile("OUT.txt", 8).Write 2
    fso.CreateTextFile("wide.txt", True, True).Write "é"
    WScript.Echo fso.OpenTextFile("wide.txt", , , -1).ReadAll"""
    assert run(code) == (0, "é\n", "")
    assert (folder / "Out.txt").read_bytes() == "é\r\n2".encode()
    assert (folder / "wide.txt").read_bytes() == b"\xff\xfe\xe9\x00"


@pytest.mark.parametrize(
    ("code", "number"),
    [
        ('fso.OpenTextFile "none.txt"', 53),
        ('fso.OpenTextFile "none.txt", 2', 53),
        ('fso.OpenTextFile("empty.txt").Write 1', 54),
        ('fso.CreateTextFile "EMPTY.txt", False', 58),
        ('fso.OpenTextFile("empty.txt").ReadAll', 62),
        ('fso.DeleteFile "*.log"', 53),
        ('fso.MoveFolder "empty.txt", "new"', 76),
        ('fso.CopyFile "empty.txt"', 450),
        ('fso.CopyFile "empty.txt", "."', 70),
        (r'fso.CreateTextFile "C:\Windows\x.txt"', 76),
        (r'fso.CreateFolder "a\b"', 76),
    ],
)
def test_file_errors(run, folder, code, number):
    (folder / "empty.txt").touch()
    assert run(f"{FSO}On Error Resume Next\n{code}\nWScript.Echo Err.Number")[1] == f"{number}\n"


def test_the_syntax_check_runs_nothing(folder):
    path = folder / "entry.vbs"
    path.write_text("WScript.Echo 1 / 0")
    checked = start(LANGUAGE.syntax_check(RUNTIME, path))
    assert (checked.returncode, checked.stdout, checked.stderr) == (0, b"", b"")
    path.write_text("If Then")
    assert b"entry.vbs(1, 4)" in start(LANGUAGE.syntax_check(RUNTIME, path)).stderr


def test_the_warm_host_keeps_nothing_between_cases(folder):
    command, path = LANGUAGE.command(RUNTIME, LANGUAGE.host_source), folder / "entry.vbs"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    replies = []
    with subprocess.Popen([*command.argv, "0", "#"], env=command.env, **pipes) as host:
        assert host.stdout.readline() == b"#0\n"
        counting = "n = n + 1 : WScript.StdOut.Write n"
        for code in (counting, counting, "x = (", 'GetObject "winmgmts:"'):
            path.write_text(code)
            os.write(host.stdin.fileno(), bytes(path) + b"\n")
            replies.append(host.stdout.readline())
    assert replies == [b"1#0\n", b"1#0\n", b"#1\n", b"#?\n"]


def test_files_beside_the_kit_or_the_script_hide_no_module(folder):
    beside_the_kit = folder.parent / "checkout"
    beside_the_kit.mkdir()
    for place in (folder, beside_the_kit):
        (place / "calendar.py").write_text("raise SystemExit(9)")
    (folder / "entry.vbs").write_text("WScript.Echo 7")
    command = LANGUAGE.command(RUNTIME, folder / "entry.vbs")
    argv = [*command.argv]
    argv[argv.index(str(places.PACKAGE.parent))] = str(beside_the_kit)
    assert start(replace(command, argv=argv)).stdout == b"7\r\n"
    assert "PYTHONPATH" not in command.env
