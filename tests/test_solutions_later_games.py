"""The events of 2007, 2013 and 2014 on input and files as people type and save them."""

import io
import os
import sys
from contextvars import copy_context
from importlib import import_module
from pathlib import Path

import pytest

import common.__main__
from common import with_clean_input
from common.errors import run
from platforms import require
from wintergames import Catalog
from wintergames.catalog.stored import stored_cases
from wintergames.catalog.trees import write_tree
from wintergames.catalog.user_files import user_case

DISKS = "Drive,Type,Size,Free\nC:,3,107374182400,26977763328\nD:,5,,\n"
A_DISKS = "computers/a/disks.csv"
SYSTEM = (
    "Model : X\nManufacturer : Y, Inc.\nNumberOfLogicalProcessors : 8\n"
    "TotalPhysicalMemory : 17179332608\n"
)
A_SYSTEM, A_BIOS = "computers/a/system.txt", "computers/a/bios.txt"
SERVERS = "Server,IP,CPU,RAM,Disk,Network\nweb,10.1.0.28,TRUE,,FALSE,\n"
CONFIG_FILE = "servers/web/drsmonitoring/DRSconfig.xml"
VALUE_FILE = "servers/web/registry/DRSmonitoring/Monitoring"
CONFIG = (
    '<DRSmonitoring xmlns="http://schemas.drsmonitoring.org/metadata/2013/11">'
    '<Server Name="web" IPAddress="10.1.0.28"/><Monitoring><MonitorCPU>True</MonitorCPU>'
    "<MonitorDisk>False</MonitorDisk></Monitoring></DRSmonitoring>"
)
PREFIXED = CONFIG.replace("<", "<d:").replace("<d:/", "</d:").replace("xmlns", "xmlns:d")
HASH = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
BASELINE = f"Path,Size,Modified,SHA256\netc/a,0,2014-01-26T00:00:00Z,{HASH}\n"
MODIFIED = 1_390_694_400
SCAN = "10.0.0.0/29\n10.0.0.1,XP,SP3\n10.0.0.2,Vista,\n"
PLAN = "HR\nPay Ops\nAudit\nHR|HR:R Audit:R\nHR/HR_Pay|HR:W\n"
TEAM = "Amy, Bo, Cy\nPrimaries: Amy, Bo\nTwice: Cy\nAmy+Di, Bo+Ed\n"
CROWD = [a + b for a in "ABCDE" for b in "abcdefghij"]
# The first three have each met all of the others too lately, and three cannot pair up.
SPLIT_CROWD = "\n".join([", ".join(CROWD), *(f"{a}+{b}" for a in CROWD[:3] for b in CROWD[3:])])

FOLDERS = {
    "unscramble": {"wordlist.txt": "scale\nDim\n"},
    "disk-sizes": {A_DISKS: DISKS, "Errors.txt": "old\n"},
    "asset-report": {A_SYSTEM: SYSTEM, A_BIOS: "SerialNumber : 0:1\n", "Errors.txt": "old\n"},
    "monitoring-support": {CONFIG_FILE: CONFIG, VALUE_FILE: "1\n"},
    "security-footprint": {"machine/etc/a": "", "machine/var/log/.b": "", "baseline.csv": BASELINE},
}
CLEAN = {
    "three-by-fours": "3 4",
    "roman-numerals": "MIX\nIV",
    "chinese-zodiac": "1977\n2007",
    "odd-one-out": "a A a\nb b c",
    "sum-days": "3/4/2014\n2",
    "missing-operators": "2?3?4=-10",
    "keep-going": "5\n6",
    "record-names": "Ken\nSales\n\n Bo",
    "jacks": "1000",
    "unscramble": "lsaec\nmid",
    "pairs": TEAM,
    "folder-permissions": PLAN,
    "server-inventory": SCAN,
    "disk-sizes": "a\nserver01",
    "asset-report": "a\nserver01",
    "monitoring-support": SERVERS,
    "security-footprint": "etc\nvar/log",
}


def contents():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def enter(monkeypatch, tmp_path):
    """Moves to a new folder with the event's usual files, overridden by `files`. None omits one."""

    def enter(event, files):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        folder.mkdir()
        monkeypatch.chdir(folder)
        for name, content in (FOLDERS.get(event, {}) | files).items():
            if content is not None:
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
                os.utime(name, (MODIFIED, MODIFIED))

    return enter


@pytest.fixture
def start(monkeypatch, capsys):
    """Runs a solution behind its cleaner ("hooked") or "alone", or else the cleaner with a flag."""
    monkeypatch.delenv("WINTERGAMES_INPUT", raising=False)

    def start(event, how, text):
        module = import_module(event.replace("-", "_"))
        programs = {
            "hooked": with_clean_input(module.main, module.__file__),
            "alone": module.main,
        }
        monkeypatch.setattr(sys, "argv", ["common", event, how])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        code = 0
        try:
            copy_context().run(programs.get(how, lambda: run(common.__main__.main)))
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        if event == "pairs" and how in programs:
            out = sorted(sorted(line.split(", ")) for line in out.splitlines())
        return code, out, err

    return start


def short(value):
    return ascii(value)[1:-1][:30]


TYPED = [
    ("three-by-fours", "Multiplier,Digit\n3,\n04\n"),
    ("roman-numerals", "Roman numerals:\n\n mix, iv "),
    ("chinese-zodiac", "Year\n1977.0; 2,007"),
    ("odd-one-out", 'Word 1,Word 2,Word 3\n"a","A","a"\n\nb\tb  c'),
    ("sum-days", "March 4, 2014 2"),
    ("sum-days", "Date,Count\n2014-03-04,2"),
    ("missing-operators", " 2 ? 03 _ 4 = \N{MINUS SIGN}10"),
    ("keep-going", "\ufeff5\r\r6\r\n\r\n"),
    ("record-names", "\ufeffKen\rSales\r \t\r Bo\r\x1a"),
    ("jacks", "1,000"),
    ("unscramble", "lsaec, mid"),
    ("unscramble", 'Scrambles\n\n"lsaec"\n mid;;'),
    ("pairs", "Amy Bo Cy\n\ntwice:Cy\nPRIMARIES : Amy;Bo\nAmy + Di,Bo & Ed,"),
    ("folder-permissions", "HR \n\nPay, Ops\nAudit\nHR/ | HR: r, Audit:R\nHR\\HR_Pay|HR:w"),
    ("server-inventory", "Scan results\n10.0.0.0/255.255.255.248\n10.0.0.1;XP;SP3\n10.0.0.2;Vista"),
    ("server-inventory", "10.0.0.0/29,,\nOS,SP,IP\nXP,SP3,10.0.0.1\nVista,,10.0.0.2"),
    ("disk-sizes", 'ComputerName\r\n"A"\r\n\r\nServer01 '),
    ("disk-sizes", "A, SERVER01"),
    ("asset-report", "# My servers\na\nserver01"),
    ("monitoring-support", "WEB;10.1.0.28;yes;;0"),
    ("monitoring-support", "Plan\nIP,Server,Note,CPU,RAM,Disk,Network\n10.1.0.28,web,x,True,,no"),
    ("security-footprint", '"machine/ETC/"\n\n.\\var\\log'),
]
SAVED = [
    ("unscramble", {"wordlist.txt": "\ufeffscale\r\rDim"}),
    ("disk-sizes", {"Errors.txt": "old"}),
    ("disk-sizes", {A_DISKS: "\ufeffDisks\n\n" + DISKS.replace(",", ";").lower() + ";;;\n"}),
    ("disk-sizes", {A_DISKS: None, "computers/A/Disks.CSV": DISKS}),
    (
        "disk-sizes",
        {A_DISKS: '#TYPE Disk\nFreeSpace,DeviceID,DriveType,Size\n26977763328,"C:",3,107374182400'},
    ),
    ("asset-report", {A_SYSTEM: "\ufeff\r\n\r\nName : a\r\n  b\r\n" + SYSTEM + "\r\n\r\n"}),
    ("asset-report", {A_BIOS: "\r\r\nserialnumber=0:1\r\r\n", "Errors.txt": "old"}),
    ("asset-report", {A_SYSTEM: SYSTEM.replace(" ", "\xa0")}),
    ("monitoring-support", {VALUE_FILE: "\ufeff1 \r\n\r\n"}),
    ("monitoring-support", {CONFIG_FILE: PREFIXED.encode("utf-16")}),
    (
        "monitoring-support",
        {CONFIG_FILE: "<?style x?>" + CONFIG.replace("True", "<![CDATA[True]]>")},
    ),
    (
        "monitoring-support",
        {CONFIG_FILE: '<!DOCTYPE a [<!ENTITY t "Tr">]>' + CONFIG.replace("Tr", "&t;<!-- > -->")},
    ),
    (
        "security-footprint",
        {"baseline.csv": f"\ufeffetc\\a;0;2014-01-26 01:00:00.5+01:00;{HASH.upper()}\n\n"},
    ),
]


@pytest.mark.parametrize(
    ("event", "text", "files"),
    [(event, text, {}) for event, text in TYPED]
    + [(event, CLEAN[event], files) for event, files in SAVED],
    ids=short,
)
def test_a_forgiven_form_gives_the_clean_result(enter, start, event, text, files):
    enter(event, {})
    before = contents()
    _, answer, _ = start(event, "alone", CLEAN[event])
    written = dict(contents().items() - before.items())

    enter(event, files)
    before = contents()
    assert start(event, "hooked", text)[:2] == (0, answer)
    assert contents() == before | written

    for flag in ("--copy", "--exact"):
        enter(event, files)
        _, cleaned, _ = start(event, flag, text)
        assert start(event, "alone", cleaned)[:2] == (0, answer)
        assert contents().items() >= written.items()


@pytest.mark.parametrize(
    "xml",
    [
        CONFIG.replace("True", "True &amp; more"),
        CONFIG.replace("True", "True\xa0"),
        CONFIG.replace("<Monitoring>", "<Monitoring>text"),
        CONFIG.replace("<Monitoring>", '<Monitoring xmlns="">'),
        "<a>" * 5000 + "</a>" * 5000,
    ],
    ids=range(5),
)
def test_other_xml_of_any_kind_is_replaced(enter, start, xml):
    enter("monitoring-support", {CONFIG_FILE: xml})
    assert start("monitoring-support", "hooked", SERVERS)[1].endswith("correct,replaced\n")
    assert start("monitoring-support", "hooked", SERVERS)[1].endswith("correct,unchanged\n")


@pytest.mark.parametrize("name", FOLDERS)
def test_a_stored_case_keeps_its_meaning(enter, start, name):
    event = Catalog().find(name)
    needed = tuple(need for need in event.folder.needs if need.endswith("/"))
    for case in stored_cases(event):
        results = []
        for how in ("alone", "hooked"):
            enter("", {})
            write_tree(Path(), case.files, case.folders + needed)
            results.append((start(name, how, case.text), contents()))
        assert results[0] == results[1], case.name
        assert start(name, "--exact", case.text)[0] == 0


def test_a_users_file_stays_in_the_second_of_its_last_change(enter):
    enter("security-footprint", {"folders.txt": "etc"})
    os.utime("machine/etc/a", ns=(MODIFIED * 10**9 + 999_999_999,) * 2)
    case = user_case(Catalog().find("security-footprint"), Path("folders.txt"), Path())
    assert int(case.files["machine/etc/a"].modified.timestamp()) == MODIFIED


def test_a_log_is_left_alone_if_nothing_fails(enter, start):
    enter("disk-sizes", {"Errors.txt": "old"})
    assert start("disk-sizes", "hooked", "a")[0] == 0
    assert contents()["Errors.txt"] == b"old"


BAD_TEXT = [
    ("three-by-fours", "3 0", 1, "D from 1 to 9"),
    ("roman-numerals", "IIII\nX", 1, "'IIII'"),
    ("roman-numerals", "X\nıv", 2, "standard form"),
    ("roman-numerals", "I\n" * 4001, 4001, "at most 4,000"),
    ("chinese-zodiac", "2007\n1,977", 2, "ambiguous"),
    ("chinese-zodiac", "0", 1, "a year"),
    ("odd-one-out", "a a b\na a a", 2, "exactly two"),
    ("odd-one-out", "data DATA\na a b", 1, "three words"),
    ("sum-days", "03/04/2014\n1", 1, "ambiguous"),
    ("sum-days", "2/30/2014\n1", 1, "no such day"),
    ("sum-days", "1/1/9001\n1", 1, "9000"),
    ("sum-days", "May 9, 2014", 1, "a count"),
    ("missing-operators", "1 2?3=4", 1, "'1 2'"),
    ("missing-operators", "1?1?1?1?1?1?1=7", 1, "at most 6"),
    ("missing-operators", "1?2=0.5", 1, "a target"),
    ("keep-going", "1\n" * 1001, 1001, "at most 1,000"),
    ("keep-going", "", 1, "expected one or more lines"),
    ("record-names", "Ken\n\x1b", 2, "control"),
    ("jacks", "1001", 1, "from 1 to 1000"),
    ("unscramble", "mid\ntwo words", 2, "ASCII letters"),
    ("pairs", "Ken Myer, Bo", 1, "'Ken Myer'"),
    ("pairs", "Amy, Bo, Cy", 1, "one name after 'Twice:'"),
    ("pairs", "Amy, Bo\nPrimaries: amy", 2, "letter case"),
    ("pairs", TEAM + "Amy+Bo, Bo+Amy", 5, "twice"),
    ("pairs", TEAM + "Amy+Bo, Amy+Cy, Amy+Di", 5, "two pairs"),
    ("folder-permissions", "HR\nPay", 2, "at least 3"),
    ("folder-permissions", "HR\nOpen\nAudit", 2, "'Open'"),
    ("folder-permissions", PLAN + "IT/x|", 6, "starts with 'HR'"),
    ("folder-permissions", PLAN + "HR/|", 6, "twice"),
    ("folder-permissions", PLAN + "HR/x|HR:RW", 6, "a right"),
    ("folder-permissions", PLAN + "HR/x|HR:R HR:W", 6, "twice"),
    ("server-inventory", "10.0.0.0/8", 1, "/24 to /30"),
    ("server-inventory", "10.0.0.5/24", 1, "such as 10.0.0.0/24"),
    ("server-inventory", SCAN + "10.0.0.1,XP,", 4, "twice"),
    ("server-inventory", SCAN + "10.0.0.010,XP,", 4, "leading zeros"),
    ("server-inventory", SCAN + '10.0.0.3,"XP, Home",', 4, "no comma"),
    ("disk-sizes", "gone\n../a", 2, "a computer's name"),
    ("disk-sizes", "Name\n----\na", 2, "a computer's name"),
    ("disk-sizes", "Our machines\na", 1, "a computer's name"),
    ("monitoring-support", SERVERS + "WEB,10.1.0.1,TRUE,,,", 3, "twice"),
    ("monitoring-support", SERVERS + "db,10.1.0.1,,,,", 3, "at least one"),
    ("security-footprint", "etc\ngone", 2, "a folder under machine/"),
    ("security-footprint", "etc/../..", 1, "a folder under machine/"),
    ("security-footprint", "etc\nvar/log\nvar", 2, "inside another"),
    *((event, "", 1, "") for event in CLEAN),
]
BAD_FILES = [
    ("unscramble", "wordlist.txt", "\n", "is empty"),
    ("disk-sizes", A_DISKS, DISKS + "E:,3,5,6", "line 4: expected free bytes"),
    ("disk-sizes", A_DISKS, DISKS + "E:,3,1.07E+11,0", "line 4: expected a size"),
    ("disk-sizes", A_DISKS, "Drive,Type,Size\nC:,3,5", "line 1: the header has no column Free"),
    ("asset-report", A_SYSTEM, SYSTEM + "MODEL : Z", "line 5: MODEL is there twice"),
    ("asset-report", A_BIOS, "SerialNumber : 12\n     34", "line 2: expected 'Key : value'"),
    ("asset-report", A_BIOS, "", "no line gives SerialNumber"),
    ("monitoring-support", CONFIG_FILE, "<a>\n</b>", "line 2: not well-formed"),
    ("monitoring-support", CONFIG_FILE, '<?xml version="1.0" encoding="x"?><a/>', "encoding"),
    ("monitoring-support", "monitoringfiles", "a file", "irectory"),
    ("security-footprint", "baseline.csv", BASELINE.replace("etc", "opt"), "line 2: expected a f"),
    (
        "security-footprint",
        "baseline.csv",
        BASELINE.replace("-01-", "/01/"),
        "line 2: expected a t",
    ),
    ("security-footprint", "machine/etc/a\nb", "", "control character"),
]


@pytest.mark.parametrize(
    ("event", "text", "files", "where", "cause"),
    [(event, text, {}, f"line {line}: ", cause) for event, text, line, cause in BAD_TEXT]
    + [
        (event, CLEAN[event], {name: content}, name.split("\n")[0], cause)
        for event, name, content, cause in BAD_FILES
    ],
    ids=short,
)
def test_a_refusal_is_one_line_and_changes_no_file(enter, start, event, text, files, where, cause):
    if any("\n" in name for name in files):
        require("a line break in a file's name")
    enter(event, files)
    before = contents()
    code, out, err = start(event, "hooked", text)
    assert (code, len(out), err.count("\n")) == (2, 0, 1)
    assert err.removeprefix("'").startswith(where)
    assert cause in err
    assert contents() == before


@pytest.mark.parametrize(
    ("event", "text", "files", "answer"),
    [
        ("disk-sizes", "a.example", {"computers/a.example/disks.csv": DISKS}, "a.example,C:"),
        ("folder-permissions", PLAN + "HR/My Files|", {}, "HR/My Files: has none"),
        ("monitoring-support", "db,10.0.0.1,1", {"servers/DB/x": ""}, "DB,created,installed"),
        ("security-footprint", "etc", {"machine/etc/b,c": ""}, "Added: etc/b,c"),
    ],
    ids=short,
)
def test_what_only_python_reads(enter, start, event, text, files, answer):
    enter(event, files)
    code, _, err = start(event, "--exact", text)
    assert (code, "only the Python solution reads" in err) == (2, True)
    assert answer in start(event, "hooked", text)[1]


def test_the_solution_says_that_a_large_team_has_no_pairing(start):
    assert start("pairs", "--exact", SPLIT_CROWD)[0] == 0
    assert start("pairs", "hooked", SPLIT_CROWD) == (0, [["No pairing"]], "")


def test_any_language_is_given_an_emoji(start):
    code, out, _ = start("server-inventory", "--exact", SCAN + "10.0.0.3,🐧,")
    assert (code, out) == (0, SCAN + "10.0.0.3,🐧,\n")
