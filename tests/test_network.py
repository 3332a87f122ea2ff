"""Events with a simulated network: their verdicts, their settings and their commands."""

import re

import pytest

from platforms import needs
from support import find_event
from wintergames.catalog.case import Answer
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import InputError
from wintergames.judging.compare import in_files
from wintergames.judging.results import Verdict
from wintergames.judging.review import review_of
from wintergames.languages.program import user_program

DISKS = """
function Get-DiskSizeInfo([Parameter(ValueFromPipeline)] [string[]] $ComputerName) {
    process { foreach ($computer in $ComputerName) {
        FIRST
        try { $disks = ASK } catch { Add-Content Errors.txt $computer; continue }
        foreach ($disk in $disks) {
            [pscustomobject] @{
                ComputerName = $computer; Drive = $disk.DeviceID; SizeGB = $disk.Size / 1GB
                FreeGB = $disk.FreeSpace / 1GB; PercentFree = 100 * $disk.FreeSpace / $disk.Size
            }
        }
    } }
}
"""
WMI = "gwmi Win32_LogicalDisk -Filter 'DriveType=3' -ComputerName $computer -EA Stop"


@pytest.fixture
def disks(judge, write):
    """Build an answer to disk-sizes-tool, and return it with the example."""

    def build(first="", ask=WMI, head=""):
        event = find_event("t1")
        source = write("a.ps1", head + DISKS.replace("FIRST", first).replace("ASK", ask))
        return judge.build(event, user_program(source)), example_of(stored_cases(event))

    return build


def test_a_warm_host_takes_the_network_and_forgets_each_cases_sessions(judge, disks):
    runnable, case = disks(
        head="#Requires -Modules ActiveDirectory\nImport-Module ActiveDirectory\n"
        "if ((Get-PSSession) -or (Get-CimSession) -or (New-CimSession).Id -ne 1) { exit 1 }",
        ask="Invoke-Command (New-PSSession $computer -EA Stop)"
        " { Get-CimInstance Win32_LogicalDisk | where DriveType -eq 3 }"
        " | select -Exclude RunspaceId",
    )
    results = [judge.run(runnable, case) for _ in range(3)]
    assert [(result.passed, result.warm) for result in results] == [(True, True)] * 3
    assert judge.run(runnable.fresh(), case).passed


def test_the_verdict_names_what_is_not_simulated_although_it_was_swallowed(judge, disks):
    result = judge.run(*disks(first="try { Get-CimClass Win32_LogicalDisk } catch {}"))
    assert result.verdict is Verdict.CRASH
    assert result.reason == "a.ps1, line 3: Get-CimClass is not simulated."


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("1 | % -Parallel { 2 }", "ForEach-Object -Parallel"),
        ("Start-ThreadJob { 2 }", "Start-ThreadJob"),
        ("[powershell]::Create()", "[powershell]"),
    ],
)
def test_a_new_runspace_is_refused_before_anything_runs(judge, disks, code, name):
    result = judge.run(*disks(first=f"[Console]::Error.WriteLine('begun'); {code}"))
    assert re.match(rf"a\.ps1: {re.escape(name)} is not simulated.* line 3\.$", result.reason)
    assert "begun" not in result.stderr


def test_a_program_that_reads_the_files_still_passes_and_may_run_in_parallel(judge, disks):
    ask = (
        'Import-Csv "computers/$computer/disks.csv" | where Type -eq 3 | % -Parallel'
        " { @{ DeviceID = $_.Drive; Size = $_.Size; FreeSpace = $_.Free } }"
    )
    assert judge.run(*disks(ask=ask)).passed


def test_the_review_says_that_version_7_lacks_get_wmiobject(judge, disks):
    runnable, case = disks()
    assert judge.run(runnable, case).passed
    remarks = review_of(runnable).remarks
    assert any("PowerShell 7 lacks Get-WmiObject" in remark.text for remark in remarks)


def test_an_event_without_a_network_has_no_stand_ins(judge, trial):
    source = "if ((Get-Command Test-Connection).Source -like 'Microsoft.*') { 'ok' }"
    plain = trial("a.ps1", source)
    assert judge.run(plain.runnable(judge), plain.case).passed


@pytest.mark.parametrize(
    ("body", "is_right"),
    [
        ('["web2 C: 12%", "web1 C: 7%"]', True),
        ('["web2 C: 12%", "web1 C: 8%"]', False),
        ('["web1 C: 7%"]', False),
        ("[", False),
    ],
)
def test_a_mail_is_judged_by_its_content(body, is_right):
    event = find_event("n5")
    case = example_of(stored_cases(event))
    mail = (
        f'\ufeff{{"Body": {body},\r\n "Subject": "Low disk space",'
        ' "To": ["owner1@corp.invalid"], "From": "alerts@corp.invalid"}'
    )
    written = {**case.expected.written, "outbox/owner1@corp.invalid.json": mail.encode()}
    assert (in_files(event, case, case.expected, Answer("", written)) is None) == is_right


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[network]\ndomian = 'a'", "line 2: .*domian"),
        ("[network]\nlocalhost = 'a b'", "line 2: `localhost` takes a name"),
        ("[network.classes.A_B]\nfile = '../a.csv'", "line 2: `file` takes a file's name"),
        ("[network.classes.A_B]\n", r"\[network.classes.A_B\] needs `file`"),
    ],
)
def test_a_wrong_network_table_is_named(write, table, message):
    write("a/README.md", "# A")
    with pytest.raises(InputError, match=message):
        load_event(write("a/event.toml", table).parent, {})


def test_new_gives_a_network_event_that_works(kit):
    assert kit("new", "memory", "--network", "--games", "games").returncode == 0
    run = kit("check", "--event", "memory", "--games", "games")
    assert run.returncode == 0, run.stdout
    assert "6 passed" in run.stdout


@needs("a console that PowerShell can share")  # Under Wine, it then prints nothing.
def test_start_prints_the_line_that_opens_the_sample_network(kit):
    assert "invoke network uptime-report" in kit("start", "n1", "--lang", "powershell").stdout
    typed = b"(Get-CimInstance Win32_OperatingSystem -CN web1).LastBootUpTime.Year + 1\nexit\n"
    run = kit("network", "uptime-report", stdin=typed)
    assert "[simulated network] PS" in run.stdout
    assert "2015" in run.stdout


def test_only_an_event_with_a_network_opens_one(kit):
    run = kit("network", "skating")
    assert run.returncode
    assert "skating has no simulated network" in run.stderr
