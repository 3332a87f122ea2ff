"""Each guard of the sandbox, tried by a harmless program on files and a server of the test's."""

import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from test_executor import Impatient, eventually
from test_posix import DAEMON, ROOMY, SMALL, perl, run, warm
from wintergames.catalog.case import Case, File
from wintergames.execution import session
from wintergames.execution.executor import Executor
from wintergames.execution.posix.sandbox import SPARE_PROCESSES
from wintergames.execution.spec import Limit, Settings, make_spec
from wintergames.languages.bubblewrap import find_sandbox


@pytest.fixture(params=["own user", "other user"])
def runner(request, monkeypatch):
    """Return an executor for each kind of sandbox. Only root's runs programs as another user."""
    if request.param == "own user":
        monkeypatch.setattr("wintergames.execution.posix.sandbox.sandbox_uid", lambda: None)
    return request.getfixturevalue("sandboxed")


@pytest.fixture
def sandboxed():
    with closing(Executor(find_sandbox(Settings()))) as runner:
        yield runner


def started(runner, source):
    return runner.interact(make_spec(perl(source), ROOMY))


def readable(runner, paths, **shown):
    source = "chomp, open(F, '<', $_) && <F> && print qq($_\\n) for <STDIN>"
    outcome = run(runner, source, case=Case("\n".join(map(str, paths))), **shown)
    return [Path(line) for line in outcome.stdout.decode().splitlines()]


def test_it_sees_what_its_command_names_and_nothing_that_is_hidden(runner, write, folder):
    mine, module = write("entries/ann/a.pl", "1"), write("site/module.py", "1")
    named_inside = write("site/kit/bundled/common/text.py", "1")
    answer = write("site/kit/bundled/answer.out", "1")
    others = [answer, write("entries/bob/a.pl", "1"), write("site/key", "1"), Path(__file__)]
    mine.chmod(0o600)
    (mine.parent / "link").symlink_to(answer)
    (folder / "entries/link.pl").symlink_to(answer)
    others += [mine.parent / "link", folder / "entries/link.pl", Path("/etc/shadow")]
    hidden = [answer.parent, folder / "entries", folder / "site/key"]
    runner._backend.hidden = hidden
    reads = [mine.parent, module.parent, named_inside.parent, folder / "entries/link.pl"]
    shown = [mine, module, named_inside]
    assert readable(runner, [*shown, *others], reads=reads) == shown
    assert readable(runner, shown) == []
    assert readable(runner, [mine], reads=[folder / "entries"]) == []


def test_paths_through_linked_folders_are_shown_and_hidden_alike(sandboxed, write, folder):
    write("real/runtime/lib", "1"), write("real/runtime/answers/a.out", "1")
    (folder / "link").symlink_to("real")
    sandboxed._backend.hidden = [folder / "real/runtime/answers"]
    tried = [folder / "link/runtime/lib", folder / "link/runtime/answers/a.out"]
    assert readable(sandboxed, tried, reads=[folder / "link/runtime"]) == tried[:1]


def test_a_file_that_was_saved_again_is_seen_anew(sandboxed, write):
    script = write("a.txt", "old")
    for text in ("old", "new"):
        write("saving", text).replace(script)
        assert (
            run(sandboxed, f"open F, '{script}'; print <F>", reads=[script]).stdout == text.encode()
        )


def test_it_writes_only_where_its_command_says(runner, write, folder):
    notes, build = write("ann/notes.txt", "kept"), write("build/old", "").parent
    tried = [notes, notes.with_name("new"), folder / "new", "/new", "/dev/new", "/proc/self/comm"]
    source = f"""chomp, open(F, '>>', $_) and print "$_" for <STDIN>; unlink '{notes}';
        chmod 0, '{notes}'; open F, '>', '{build}/made' or die"""
    case = Case("\n".join(map(str, tried)))
    outcome = run(runner, source, case=case, reads=[notes.parent], writes=[build])
    assert (outcome.status, outcome.stdout) == (0, b"")
    assert (notes.read_text(), notes.stat().st_mode & 0o600) == ("kept", 0o600)
    assert sorted(path.name for path in folder.rglob("*") if path.is_file()) == [
        *("made", "notes.txt", "old")
    ]


def test_its_folder_is_its_own_and_a_link_in_it_leads_the_kit_nowhere(runner, write):
    answer = write("answer.out", "secret")
    source = f"""chmod 0600, 'in/a' and utime 1, 1, 'in/a' and rename 'in/a', 'b' or die;
        symlink '{answer}', 'c'; open F, '>', '/dev/stdout' or die; print F 'ok'"""
    outcome = run(runner, source, case=Case(files={"in/a": File(b"text")}))
    assert (outcome.stdout, outcome.written) == (b"ok", {"b": b"text", "in/a": None})


def test_it_has_no_network(runner):
    with socket.create_server(("127.0.0.1", 0)) as server, closing(Executor()) as outside:
        port = server.getsockname()[1]
        source = f"""use Socket; socket S, AF_INET, SOCK_STREAM, 0;
            print connect(S, pack_sockaddr_in {port}, INADDR_LOOPBACK) ? 'in' : 'refused'"""
        assert run(outside, source).stdout == b"in"
        assert run(runner, source).stdout == b"refused"


def test_it_reaches_neither_the_kit_nor_its_supervisor(runner, monkeypatch):
    monkeypatch.setenv("A_SECRET", "1")
    source = """kill $_, 1 for qw(INT TERM STOP KILL);
        print grep({ !m{/(1|$$)$} } glob '/proc/[0-9]*'), $ENV{A_SECRET};
        print grep { open F, '<', "/proc/1/$_" } qw(mem environ fd/0);
        print 'open files' if (() = glob '/proc/self/fd/*') > 4"""
    outcome = run(runner, source)
    assert (outcome.status, outcome.stdout) == (0, b"")


def test_it_cannot_become_the_machines_root(sandboxed):
    source = "$> = 1; $< = 1; print qq($< $>); open F, '>a'; $| = 1; sleep 60"
    with started(sandboxed, f"$| = 1; {source}") as child:
        assert child.read().split() == [str(os.getuid()).encode()] * 2
        assert 0 not in psutil.Process(child.process._parent.program).uids()


def test_a_case_finds_nothing_of_another(runner):
    listing = "print glob '/tmp/m[a]rk /dev/shm/* ../*/* ~/*'"
    for place in ("/tmp", "/dev/shm", ".", "$ENV{HOME}"):
        marks = f"open F, qq(>{place}/mark) or die; $| = 1; print 1; sleep 60"
        with started(runner, marks) as child:
            assert child.read() == b"1"
            assert run(runner, listing).stdout == b""
        assert run(runner, listing).stdout == b""


FILL = "print F 'x' x 3e6; sleep 60"


@pytest.mark.parametrize(
    ("source", "limits", "exceeded", "status"),
    [
        ("exit 139", ROOMY, None, 139),
        ("kill 'SEGV', $$", ROOMY, None, -signal.SIGSEGV),
        ("fork; 1 while 1", SMALL, Limit.TIME, None),
        ("sleep 60", Impatient(), Limit.WAITING, None),
        ("fork; fork; $n = 40; $x = 'x' x ($n << 20); sleep 60", ROOMY, Limit.MEMORY, None),
        ("for (1..20) { fork or last } sleep 60", ROOMY, Limit.PROCESSES, None),
        (f"open F, '>../a'; {FILL}", ROOMY, Limit.DISK, None),
        (f"open F, '>/tmp/a'; {FILL}", ROOMY, Limit.DISK, None),
        (f"open F, '>/dev/shm/a'; {FILL}", ROOMY, Limit.DISK, None),
        (f"open F, '>/tmp/a'; unlink '/tmp/a'; {FILL}", ROOMY, Limit.DISK, None),
        ("open F, qq(>/tmp/$_) for 1..60", ROOMY, Limit.DISK, None),
        ("open F, '>a'; truncate F, 30e9", ROOMY, Limit.DISK, None),
    ],
)
def test_limits_and_endings_are_as_outside(sandboxed, source, limits, exceeded, status):
    outcome = run(sandboxed, source, limits)
    assert (outcome.exceeded, outcome.status) == (exceeded, status)


def test_what_it_adds_to_a_build_folder_counts(sandboxed, folder):
    outcome = run(sandboxed, f"open F, '>{folder}/a'; {FILL}", writes=[folder])
    assert outcome.exceeded is Limit.DISK


def test_the_kernel_bounds_processes_and_disk_use_between_two_polls(sandboxed, monkeypatch):
    monkeypatch.setattr(session, "POLL_SECONDS", 60)
    forks = "for (1..60) { defined($p = fork) or last; $p or sleep(60), exit; $n++ } print $n"
    assert ROOMY.processes < int(run(sandboxed, forks).stdout) <= ROOMY.processes + SPARE_PROCESSES
    files = "for (1..60) { open F, qq(>/tmp/$_); syswrite F, 'x' x 2**20 or last; $n++ } print $n"
    assert int(run(sandboxed, files).stdout) <= 32


def sleepers():
    ours = psutil.Process().children(recursive=True)
    return [process for process in ours if process.name() == "sleep"]


def test_its_daemons_end_with_the_case(runner):
    with started(runner, DAEMON + "sleep 60") as child:
        child.read()
        [daemon] = sleepers()
    assert not daemon.is_running()


def test_it_ends_with_a_killed_kit():
    source = """if True:
        from wintergames.execution.executor import Executor
        from wintergames.execution.spec import Command, Limits, Settings, make_spec
        from wintergames.languages.bubblewrap import find_sandbox
        runner = Executor(find_sandbox(Settings(offline=True)))
        with runner.interact(make_spec(Command(["sleep", "60"]), Limits())) as child:
            print(flush=True)
            child.read()"""
    with subprocess.Popen([sys.executable, "-c", source], stdout=subprocess.PIPE) as kit:
        kit.stdout.readline()
        [program] = sleepers()
        kit.kill()
    assert eventually(lambda: not program.is_running())


def test_a_host_is_confined_serves_one_person_and_outlives_its_thread(runner, write):
    ann, bob = write("ann/a", "ann"), write("bob/a", "bob")
    source = f"print ++$runs; open(F, $_) and print <F> for '{ann}', '{bob}'"
    first = threading.Thread(target=warm, args=[runner, source], kwargs={"reads": [ann]})
    first.start()
    first.join()
    printed = [warm(runner, source, reads=[own]).stdout for own in (ann, bob, ann)]
    assert printed == [b"2ann", b"1bob", b"3ann"]


def test_a_host_carries_nothing_from_a_secret_case_to_a_visible_one(sandboxed):
    outcomes = [warm(sandboxed, "print ++$runs", secret=secret) for secret in (True, True, False)]
    assert [outcome.stdout for outcome in outcomes] == [b"1", b"2", b"1"]


def test_a_host_that_goes_on_after_its_case_is_ended(sandboxed):
    source = """print "$ARGV[1]0\\n"; select $u, $u, $u, .3;
        $n = 120; $x = 'x' x ($n << 20); sleep 60"""
    assert warm(sandboxed, source).status == 0
    assert eventually(lambda: not sandboxed._hosts._idle)
