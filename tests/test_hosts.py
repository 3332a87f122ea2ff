"""Nothing passes from one case to the next in a warm host, and a lost host is replaced."""

from dataclasses import replace

import pytest

from platforms import ABSENT, needs, require
from support import EVENTS, REFERENCE_LANGUAGES, model_trials, run_trial, run_trials
from wintergames.catalog.stored import stored_cases
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Limits
from wintergames.judging.results import Verdict


def java(body):
    return f"""import java.io.*; import java.util.*;
        public class Main {{
            static int runs;
            public static void main(String[] args) throws Exception {{ {body} }}
        }}"""


# Each prints `ok` only if it finds none of the traces that it then leaves.
RESETTABLE = {
    "a.py": """
        import builtins, os, sys
        from common import cards
        clean = not (hasattr(builtins, "mark") or hasattr(cards, "mark") or "MARK" in os.environ)
        print("ok" if clean and not os.listdir() and input() == "OK" else "leak")
        builtins.mark = cards.mark = os.environ["MARK"] = "1"
        open("mark", "w").close()
        os.chdir("/")
        """,
    "a.pl": """
        use v5.36;
        use open qw(:std :encoding(UTF-8));
        use List::Util qw(sum);
        our $mark;
        sub main { say $mark++ || $ENV{MARK}++ || -e 'mark' || <STDIN> ne <DATA> ? 'leak' : 'ok' }
        main() unless caller;
        open my $file, '>', 'mark';
        chdir '/';
        __END__
        OK
        """,
    "a.java": java("""
        try (var in = new Scanner(System.in); var out = new PrintWriter(System.out)) {
            boolean clean = runs++ == 0 && System.setProperty("mark", "1") == null
                && new File("mark").createNewFile() && String.format("%.1f", 0.5).equals("0.5");
            out.println(clean && in.nextLine().equals("OK") ? "ok" : "leak");
        }
        Locale.setDefault(Locale.GERMANY);"""),
    "a.fsx": """
        open System
        let mutable runs = 0
        runs <- runs + 1
        let clean = runs = 1 && not (IO.File.Exists "mark") && (0.5).ToString() = "0.5"
        printfn "%s" (if clean && stdin.ReadLine() = "OK" then "ok" else "leak")
        IO.File.WriteAllText("mark", "")
        Globalization.CultureInfo.CurrentCulture <- Globalization.CultureInfo "de-DE"
        Console.SetOut IO.TextWriter.Null
        """,
    "a.ps1": """
        $clean = -not ($mark -or $Error.Count -or (Test-Path mark) -or $PWD.Path -eq '/')
        $clean = $clean -and $ErrorActionPreference -eq 'Continue'
        if ($clean -and [Console]::ReadLine() -eq 'OK') { 'ok' } else { 'leak' }
        $script:mark = $ErrorActionPreference = 'Stop'
        try { throw 'mark' } catch {}
        $null = New-Item mark
        Set-Location /
        """,
    "expression.ps1": """
        if (Invoke-Expression '$mark') { 'leak' }
        iex '$mark = 1; function Mark { "ok" }'
        Mark
        """,
    "a.js": """
        const fs = require("fs");
        const traces = [globalThis.mark, [].mark, fs.mark, process.env.MARK, fs.existsSync("mark")];
        const clean = !traces.some(Boolean) && Math.abs(-1) === 1 && require.main === module;
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.once("line", (line) => console.log(clean && line === "OK" ? "ok" : "leak"));
        mark = Array.prototype.mark = fs.mark = process.env.MARK = "1";
        Math.abs = null;
        fs.writeFileSync("mark", "");
        """,
    "a.mjs": """
        import { stdin } from "node:process";
        let text = "";
        for await (const piece of stdin) text += piece;
        console.log(text.startsWith("OK") && !globalThis.mark ? "ok" : "leak");
        globalThis.mark = 1;
        try { process.exit(0); } finally { console.log("after the end"); }
        """,
    "zone.js": """
        const before = new Date(0).getHours();
        process.env.TZ = "Pacific/Kiritimati";
        console.log(new Date(0).getHours() === before ? "leak" : "ok");
        """,
}
# These leave traces that a host cannot undo, so each case must get a fresh process.
NOT_RESETTABLE = {
    "environment.ps1": "if ($env:MARK) { 'leak' } else { 'ok' }; $env:MARK = 1",
    "function.ps1": "try { Mark } catch { 'ok' }; function global:Mark { 'leak' }",
    "alias.ps1": "try { mark } catch { 'ok' }; Set-Alias mark Get-Date -S 1",
    "culture.ps1": "if ((0.5).ToString() -eq '0.5') { 'ok' }; [cultureinfo]::CurrentCulture = 'de'",
    "static.ps1": "class C { static [int] $n }; if (-not [C]::n++) { 'ok' }",
    "expression.ps1": """
        $domain = '[App' + 'Domain]::CurrentDomain'
        if (-not (iex "$domain.GetData('mark')")) { 'ok' }
        "$domain.SetData('mark', 1)" | Invoke-Expression
        """,
    "frozen.js": "if (!Object.isFrozen(Math)) console.log('ok'); Object.freeze(Math)",
    "group.js": "console.log('ok'); console.group()",
    "timer.js": "setTimeout(() => console.log('leak'), 60_000); console.log('ok'); process.exit()",
    "thread.js": """
        const threads = require("worker_threads");
        if (!threads.getEnvironmentData("mark")) console.log("ok");
        threads.setEnvironmentData("mark", 1);
        """,
    "import.js": "import('data:text/javascript,console.log(`ok`)')",
    "exit.ps1": "'ok'; [Environment]::Exit(0)",
    "environment.fsx": """
        if isNull (System.Environment.GetEnvironmentVariable "MARK") then printfn "ok"
        System.Environment.SetEnvironmentVariable("MARK", "1")
        """,
    "exit.fsx": 'printfn "ok"\nexit 0',
    "exit.java": java('System.out.println("ok"); System.exit(0);'),
    "thread.java": java("""new Thread(() -> {
        java.util.concurrent.locks.LockSupport.parkNanos(200_000_000); System.out.println("ok");
        }).start();"""),
    "descriptor.java": java("""try (var out = new FileOutputStream(FileDescriptor.out)) {
        out.write("ok".getBytes()); }"""),
}
FAILING = {
    "exit.ps1": ("'ok'; exit 4", Verdict.CRASH),
    "throw.ps1": ("'ok'; throw 'no'", Verdict.CRASH),
    "hang.ps1": ("'ok'; while ($true) {}", Verdict.TIMEOUT),
    "code.fsx": ('[<EntryPoint>]\nlet main _ =\n    printfn "ok"\n    4', Verdict.CRASH),
    "hook.java": (
        java("""System.out.println("ok");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("no")));"""),
        Verdict.WRONG_ANSWER,
    ),
    "code.js": ("console.log('ok'); process.exitCode = 4", Verdict.CRASH),
    "rejected.js": ("console.log('ok'); Promise.reject(1)", Verdict.CRASH),
    "caught.js": ("try { process.exit() } catch {}; console.log('ok')", Verdict.WRONG_ANSWER),
    "late.js": ("console.log('ok'); setTimeout(console.log, 20, 'no')", Verdict.WRONG_ANSWER),
    "at_exit.js": ("console.log('ok'); process.on('exit', console.log)", Verdict.WRONG_ANSWER),
    "unsettled.mjs": ("console.log('ok'); await new Promise(() => {})", Verdict.CRASH),
    "return.pl": ("print 'ok'; return", Verdict.CRASH),
    "unflushed.java": (java('new PrintWriter(System.out).println("ok");'), Verdict.WRONG_ANSWER),
    "at_exit.py": (
        "import atexit; atexit.register(print, 'no'); print('ok')",
        Verdict.WRONG_ANSWER,
    ),
}
UNREAD = "OK\n" + "never read\n" * 5000


def require_a_host(name):
    if name.endswith((".py", ".pl")):
        require("fork")


@pytest.fixture
def processes_started(judge, monkeypatch):
    """The commands that ran a case in a fresh process."""
    started, fresh = [], Executor._run_fresh

    def noting(executor, spec):
        if spec.case.expected:
            started.append(spec.command.argv)
        return fresh(executor, spec)

    monkeypatch.setattr(Executor, "_run_fresh", noting)
    return started


@pytest.mark.parametrize("name", RESETTABLE)
def test_a_host_resets_what_a_program_changes(judge, trial, processes_started, name):
    require_a_host(name)
    attempt = trial(name, RESETTABLE[name], text=UNREAD)
    said = [run_trial(judge, attempt, confirm=False).answer.text for _ in range(3)]
    assert [text.splitlines() for text in said] == [["ok"]] * 3
    assert not processes_started


@pytest.mark.parametrize("name", NOT_RESETTABLE)
def test_a_host_gives_up_on_what_it_cannot_reset(judge, trial, name):
    attempt = trial(name, NOT_RESETTABLE[name])
    assert all(run_trial(judge, attempt, confirm=False).passed for _ in range(2))


@pytest.mark.parametrize("name", FAILING)
def test_a_host_passes_nothing_that_fails_afresh_and_then_serves_on(judge, trial, name):
    source, verdict = FAILING[name]
    suffix = name.partition(".")[2]
    failing, after = trial(name, source), trial(f"a.{suffix}", RESETTABLE[f"a.{suffix}"])
    limits = Limits(seconds=1 if verdict is Verdict.TIMEOUT else 10)
    assert run_trial(judge, failing, limits=limits).verdict is verdict
    assert run_trial(judge, after, confirm=False).passed


@needs("a warm host for Python")
def test_a_failure_in_a_host_is_confirmed_afresh(judge, trial, processes_started):
    attempt = trial("a.py", "import sys; print('warm' if sys._getframe().f_back else 'ok')")
    assert not run_trial(judge, attempt, confirm=False).passed
    assert run_trial(judge, attempt).passed
    assert len(processes_started) == 1


@pytest.mark.parametrize(
    ("name", "before", "source"),
    [
        ("a.py", "import xml.dom", "import xml as x; x.dom; print('ok')"),
        ("a.py", "import random", "import sys; sys.modules['random']; print('ok')"),
        ("a.py", "pass", "print(__builtins__['str']('ok'))"),
        ("a.pl", "use List::Util;", "List::Util::sum(1); print 'ok'"),
    ],
)
@needs("a warm host for Python")
def test_a_warm_script_has_only_what_it_loads(
    judge, trial, processes_started, name, before, source
):
    run_trial(judge, trial(name, before), confirm=False)
    assert run_trial(judge, trial(name, source), confirm=False).verdict is Verdict.CRASH
    assert not processes_started


@needs("a warm host for Python")
def test_a_file_beside_a_warm_script_hides_a_standard_module(judge, trial, write):
    attempt = trial("a.py", "import random; random.seed(); print('ok')")
    assert run_trial(judge, attempt, confirm=False).passed
    write("random.py", "")
    assert run_trial(judge, attempt, confirm=False).verdict is Verdict.CRASH


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "print('{}')"),
        ("a.pl", "print '{}'"),
        ("a.ps1", "'{}'"),
        ("a.js", "console.log('{}')"),
        ("a.mjs", "console.log('{}')"),
    ],
)
def test_a_host_sees_an_edit(judge, trial, processes_started, name, source):
    require_a_host(name)
    for word in ("ok", "no", "ok"):
        result = run_trial(judge, trial(name, source.format(word)), confirm=False)
        assert result.answer.text.strip() == word
    assert not processes_started


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import random; print(random.random())"),
        ("a.pl", "use List::Util 'shuffle';\nprint shuffle 1 .. 50"),
    ],
)
@needs("a warm host for Python")
def test_each_fork_draws_its_own_numbers(judge, trial, name, source):
    attempt = trial(name, source)
    assert len({run_trial(judge, attempt, confirm=False).answer.text for _ in range(3)}) == 3


def test_the_solutions_really_run_in_the_hosts(judge, processes_started):
    events = [e for e in EVENTS if not e.defines & {"referee", "own_source"}]
    cases = {event: [min(stored_cases(event), key=lambda case: case.size)] for event in events}
    hosted = [each for each in REFERENCE_LANGUAGES if each.host_source and each not in ABSENT]
    trials = model_trials(cases, hosted)
    assert all(result.passed for result in run_trials(judge, trials))
    assert processes_started == []


@needs("a warm host for Python")
def test_programs_share_a_host_only_with_their_owners_others(judge, trial):
    def host_of(name, owner):
        asking = trial(name, "import os; print(os.getppid())")
        owned = replace(asking, program=replace(asking.program, owner=owner))
        return run_trial(judge, owned, confirm=False).answer.text

    assert host_of("a.py", "Ann") == host_of("b.py", "Ann") != host_of("a.py", "Bo")
