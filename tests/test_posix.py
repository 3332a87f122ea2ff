"""The POSIX back end, beyond the executor's contract: odd programs, a busy machine, a full disk."""

import errno
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from test_executor import Impatient, eventually
from wintergames.catalog.case import Case, File
from wintergames.errors import UnavailableError
from wintergames.execution.backend import environment
from wintergames.execution.conversation import Conversation
from wintergames.execution.executor import Executor
from wintergames.execution.posix import process_table, supervisor
from wintergames.execution.session import Seconds
from wintergames.execution.spec import MB, Command, Limit, LimitError, Limits, Warm, make_spec

SMALL = Limits(seconds=0.2, memory_mb=100, disk_mb=2, files=50, processes=10)
ROOMY = Limits(seconds=20, memory_mb=100, disk_mb=2, files=50, processes=10)
BURN = (
    "sub burn { my $end = (times)[0] + (times)[1] + shift; 1 while (times)[0] + (times)[1] < $end }"
)
HOST = """$| = 1; open my $requests, '<&=', $ARGV[0]; print "$ARGV[1]0\\n";
    while (<$requests>) { sysread STDIN, $code, 9999; eval $code; print "$ARGV[1]0\\n" }"""
DAEMON = """use POSIX; pipe R, W; my $pid = fork;
    if (!$pid) { setsid; chdir '/'; %ENV = (); exec '/bin/sleep', '60' }
    close W; <R>; $| = 1; print "$pid\\n";"""


def perl(source, **more):
    return Command(["perl", "-e", f"{BURN} {source}"], **more)


@pytest.fixture
def runner():
    with closing(Executor()) as runner:
        yield runner
    assert not runner.root.exists()


def run(runner, source, limits=ROOMY, case=None, keep_files=True, **paths):
    return runner.run(make_spec(perl(source, **paths), limits, case=case, keep_files=keep_files))


def warm(runner, source, limits=ROOMY, secret=False, **paths):
    """Run `source` in a warm host, and return the outcome, or None if no host could run it."""
    host = Warm(perl(HOST, **paths), Path("/script"))
    outcome = runner.run(make_spec(perl(""), limits, case=Case(source, secret=secret), warm=host))
    return outcome if outcome.warm else None


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def crowded_core():
    """Yield the prefix for a command line that then gets about a tenth of one processor."""
    pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    loop = [*pinned, "perl", "-e", "alarm 60; 1 while 1"]
    rivals = [subprocess.Popen(loop, start_new_session=True) for _ in range(9)]
    try:
        yield pinned
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


@pytest.mark.parametrize(
    ("source", "limits", "exceeded"),
    [
        ("use POSIX; if (!fork) { fork and exit; setsid; 1 while 1 } sleep 60", SMALL, Limit.TIME),
        ("$| = 1; print 1 and select undef, undef, undef, .02 while 1", Impatient(), Limit.WAITING),
        ("$x = 'x' x 2**20; push @hoard, $x . $_ for 1..150; sleep 60", ROOMY, Limit.MEMORY),
        ("fork; fork; $n = 40; $x = 'x' x ($n << 20); sleep 60", ROOMY, Limit.MEMORY),
        ("$n = 40; $x = 'x' x ($n << 20); fork; fork; select $u, $u, $u, .2; wait", ROOMY, None),
        ("for (1..20) { fork or last } sleep 60", ROOMY, Limit.PROCESSES),
        ("open F, '>a'; truncate F, 30e9", ROOMY, Limit.DISK),
        ("open F, '>a'; unlink 'a'; print F 'x' x 3e6; sleep 60", ROOMY, Limit.DISK),
        ("mkdir 'd' and chdir 'd' for 1..1200; chmod 0, '..'", Limits(), Limit.DISK),
    ],
)
def test_limits(runner, source, limits, exceeded):
    assert run(runner, source, limits).exceeded is exceeded


def test_every_limit_is_described_with_its_figure():
    assert len({Limits().describe(limit) for limit in Limit}) == len(Limit)
    assert Limits(3).describe(Limit.TIME) == "It used more than 3 s of processor time."
    assert "7 s" in Limits(3).describe(Limit.WAITING)


def test_a_starved_program_does_not_time_out(runner):
    with crowded_core() as pinned:
        command = Command([*pinned, *perl("burn .1; print 'ok'").argv])
        outcome = runner.run(make_spec(command, Impatient(seconds=0.2)))
    assert (outcome.exceeded, outcome.stdout) == (None, b"ok")


@contextmanager
def dialogue(runner, source, patience=20, prefix=()):
    command = Command([*prefix, *perl(f"$| = 1; {source}").argv])
    with runner.interact(make_spec(command, Limits())) as child:
        yield Conversation(child, patience), child


def test_a_starved_program_gets_to_prompt_and_to_crash(runner, monkeypatch):
    for wait in ("PROMPT_WAIT", "DRAIN_WAIT"):
        monkeypatch.setattr(f"wintergames.execution.conversation.{wait}", Seconds(1, 0.2))
    source = """use POSIX; burn .04; print 'Guess: '; burn .02; tcflush 0, TCIFLUSH;
        print 'Got ', scalar <STDIN>; burn .04; exit 3"""
    with crowded_core() as pinned, dialogue(runner, source, 0.2, pinned) as (terminal, child):
        terminal.wait_for_prompt(re.compile("Got"))
        terminal.send("7")
        terminal.read_line("a reply")
        terminal.drain()
    assert (terminal.transcript, child.status) == ("Guess: «7»\nGot 7", 3)


def test_a_dialogue_has_a_limit_for_each_reply_and_for_the_whole(runner):
    def replies(seconds, whole):
        source = f'burn({seconds}), print "ok\\n" while <STDIN>'
        with dialogue(runner, source, patience=0.25) as (terminal, child):
            child.enforce_limits(Limits(whole))
            with pytest.raises(LimitError, match="time"):
                while True:
                    terminal.new_game()
                    terminal.send("go")
                    terminal.read_line("ok")
        return terminal.game - 1

    assert replies(0.6, whole=20) == 0
    assert replies(0.05, whole=0.5) > 6


def test_what_a_program_prints_as_it_exits_is_read(runner):
    with dialogue(runner, "print 'bye'") as (terminal, child):
        assert eventually(lambda: not supervisor.table.children(child.process._parent.pid))
        assert [terminal.read_line("its last words") for _ in "ab"] == ["bye", None]


@pytest.mark.parametrize(
    "echo", ["", "26", "226", r"2\b26", r"2\e[1;8H26", r"\r\e[KGuess: 2\rGuess: 26", ": 26"]
)
def test_an_echo_is_not_in_the_transcript(runner, echo):
    source = f"""system 'stty -icanon'; print "Guess: "; getc; getc; print "{echo}";
        getc; print "\\nLow\\nBye" """
    with dialogue(runner, source) as (terminal, _):
        terminal.wait_for_prompt(re.compile("Low"))
        terminal.send("26")
        terminal.drain()
    assert terminal.transcript == "Guess: «26»\nLow\nBye"


def test_search_paths_reach_the_program_and_locales_do_not(monkeypatch):
    passed = ["PERL5LIB", "PYTHONPATH", "NODE_PATH", "RUBYLIB", "CLASSPATH", "PSModulePath"]
    held_back = ["LC_NUMERIC", "LANGUAGE", "PERL5OPT", "PYTHONIOENCODING", "JAVA_TOOL_OPTIONS"]
    for name in [*passed, *held_back, "LC_ALL"]:
        monkeypatch.setenv(name, "/theirs")
    monkeypatch.setenv("GOPATH", "lib")
    given = environment(Command(["python"], {"PYTHONPATH": "/ours"}))
    assert given.pop("PYTHONPATH") == "/ours:/theirs"
    assert given["GOPATH"] == str(Path.cwd() / "lib")
    assert {name for name in given if given[name] == "/theirs"} == {*passed} - {"PYTHONPATH"}


def test_goroot_reaches_only_its_own_go(monkeypatch):
    monkeypatch.setenv("GOROOT", "/opt/go")
    assert environment(Command(["/opt/go/bin/go"]))["GOROOT"] == "/opt/go"
    assert "GOROOT" not in environment(Command(["/usr/bin/go"]))


def test_a_daemon_ends_with_its_case_and_the_callers_children_do_not(runner):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as ours:
        assert has_ended(int(run(runner, DAEMON).stdout))
        assert warm(runner, DAEMON) is None
        runner.close()
        assert ours.poll() is None
    assert ours.returncode == 0


def test_a_program_that_kills_its_parent_is_ended(runner):
    outcome = run(runner, "$| = 1; print $$; kill 9, getppid; sleep 60")
    assert outcome.status == -signal.SIGKILL
    assert eventually(lambda: has_ended(int(outcome.stdout)))
    assert run(runner, "print 'ok'").stdout == b"ok"


def test_without_proc_the_limits_hold(runner, monkeypatch):
    monkeypatch.setattr(supervisor, "table", process_table)
    monkeypatch.setattr(supervisor, "ADOPTS_ORPHANS", False)
    assert run(runner, "fork; 1 while 1", SMALL).exceeded is Limit.TIME
    assert run(runner, "sleep 60", Impatient()).exceeded is Limit.WAITING
    assert run(runner, "fork; fork; $x = 'x' x (40 << 20 + $u); sleep 9").exceeded is Limit.MEMORY
    assert warm(runner, "print 'ok'").stdout == b"ok"


def test_a_time_out_does_not_lengthen_the_next_limit_where_childrens_times_are_unknown(
    runner, monkeypatch
):
    times = psutil.Process.cpu_times
    as_on_macos = {"children_user": 0, "children_system": 0}
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda p: times(p)._replace(**as_on_macos))
    monkeypatch.setattr(supervisor, "table", process_table)
    assert run(runner, "burn 1.5").status == 0
    outcome = run(runner, "$| = 1; burn 1; print 'late'; 1 while 1", SMALL)
    assert (outcome.exceeded, outcome.stdout) == (Limit.TIME, b"")


START = """
import sys
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command, Limits, make_spec
runner, spec = Executor(), make_spec(Command(sys.argv[1:]), Limits())
"""
KIT = f"""{START}
with runner.interact(spec) as session:
    print(runner.root, session.read().decode(), flush=True)
    session.read()
"""


def test_a_program_gets_neither_the_shells_limits_nor_its_mask():
    settings = 'ulimit -Ss 1024; ulimit -Sn 100; ulimit -Sf 1000; umask 77; trap "" TERM; exec "$@"'
    kit = [sys.executable, "-c", START + "print(runner.run(spec).printed); runner.close()"]
    asking = ["bash", "-c", "ulimit -s; ulimit -n; ulimit -f; umask; kill $$; echo survived"]
    printed = subprocess.check_output(["bash", "-c", settings, "-", *kit, *asking], text=True)
    assert printed.split() == ["262144", "4096", "unlimited", "0022"]


def test_a_crash_under_a_limit_that_cannot_be_lifted_is_not_the_programs_fault(runner, monkeypatch):
    start = supervisor.Supervisor.start

    def start_with_low_stack(self, *arguments):
        self.unraisable_limits = ["-s"]
        start(self, *arguments)

    monkeypatch.setattr(supervisor.Supervisor, "start", start_with_low_stack)
    assert run(runner, "die").status > 0
    with pytest.raises(UnavailableError, match="ulimit -H -s"):
        run(runner, "kill 'SEGV', $$")


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGQUIT])
def test_a_killed_kit_leaves_nothing(number):
    program = perl(DAEMON.replace("$pid\\n", "$pid $$") + "sleep 60")
    argv = ["sh", "-c", 'ulimit -c 0; exec "$@"', "sh", sys.executable, "-c", KIT, *program.argv]
    with subprocess.Popen(
        argv,
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGQUIT, signal.SIG_DFL),
    ) as kit:
        root, daemon, main = kit.stdout.readline().rsplit(maxsplit=2)
        assert Path(root).exists()
        os.killpg(kit.pid, number)
    assert eventually(lambda: not Path(root).exists())
    assert has_ended(int(daemon))
    assert has_ended(int(main))


def test_the_next_runner_removes_an_abandoned_folder_only(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    for name in ("wintergames-old/.in-use", "wintergames-notes/todo.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    with closing(Executor()) as first, closing(Executor()) as second:
        assert {*tmp_path.iterdir()} == {first.root, second.root, tmp_path / "wintergames-notes"}


@pytest.mark.parametrize(
    "mess",
    [
        "open F, '>a'",
        "open F, '>../a'",
        "chmod 0, '.'",
        "rename '../work', '../w'",
        "rmdir '../work'",
    ],
)
def test_every_case_gets_a_clean_folder(runner, mess):
    listing = "printf '%o %s', (stat '.')[2], join ' ', glob '* ../*'"
    clean = run(runner, listing).stdout
    assert run(runner, mess).status == 0
    assert run(runner, listing).stdout == clean


def test_only_what_a_program_adds_counts_and_links_are_not_followed(runner, tmp_path):
    (tmp_path / "answer").write_text("secret")
    files = {f"in/{number}": File(bytes(MB // 10)) for number in range(60)}
    source = f"""symlink '{tmp_path}/answer', 'a'; symlink '{tmp_path}', 'b'; unlink 'in/0';
        open F, '>c'; print F 'new'"""
    outcome = run(runner, source, case=Case(files=files))
    assert (outcome.exceeded, outcome.written) == (None, {"c": b"new", "in/0": None})


@pytest.mark.parametrize("call", ["mkdir", "fdopen"])
def test_a_full_disk_is_not_the_programs_fault(runner, monkeypatch, call):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    attempts = [lambda: run(runner, "", case=Case(files={"a": File(b"x")}), keep_files=False)]
    attempts.append(
        lambda: run(runner, "die", keep_files=False) if call == "fdopen" else Executor()
    )
    with monkeypatch.context() as patch:
        patch.setattr(os, call, full)
        for attempt in attempts:
            with pytest.raises(UnavailableError, match="No space left on device"):
                attempt()
    assert run(runner, "").status == 0


def test_hosts_are_keyed_by_the_whole_command_and_the_oldest_goes(runner):
    def host_of(person):
        return int(warm(runner, "print $$", reads=[Path(f"/{person}")]).stdout)

    hosts = [host_of(person) for person in range(18)]
    assert len(set(hosts)) == 18
    assert [has_ended(pid) for pid in hosts] == [True] * 2 + [False] * 16
    assert host_of(2) == hosts[2]
