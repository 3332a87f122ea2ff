"""The runner holds a program to its limits, on a busy machine too, and leaves nothing behind."""

import errno
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from wintergames.catalog.case import Case, File
from wintergames.catalog.folder import Folder
from wintergames.errors import UnavailableError
from wintergames.running import meter, processes
from wintergames.running.environment import environment
from wintergames.running.outcome import MB, Command, Limit, LimitError, Limits
from wintergames.running.processes import portable
from wintergames.running.runner import Runner
from wintergames.running.screen import Screen
from wintergames.running.terminal import Terminal

SMALL = Limits(seconds=0.2, memory_mb=100, disk_mb=2, files=50, processes=10)
ROOMY = Limits(seconds=20, memory_mb=100, disk_mb=2, files=50, processes=10)
BURN = (
    "sub burn { my $end = (times)[0] + (times)[1] + shift; 1 while (times)[0] + (times)[1] < $end }"
)
HOST = """$| = 1; open my $requests, '<&=', $ARGV[0]; print "$ARGV[1]0\\n";
    while (<$requests>) { local $/; eval <STDIN>; seek STDIN, 0, 1; print "$ARGV[1]0\\n" }"""
DAEMON = """use POSIX; pipe R, W; my $pid = fork;
    if (!$pid) { setsid; chdir '/'; %ENV = (); exec '/bin/sleep', '60' }
    close W; <R>; $| = 1; print "$pid\\n";"""


class Impatient(Limits):
    waiting_seconds = 0.3


def perl(source, **more):
    return Command(["perl", "-e", f"{BURN} {source}"], **more)


@pytest.fixture
def runner():
    with closing(Runner()) as runner:
        yield runner
    assert not runner.root.exists()


def run(runner, source, limits=ROOMY, case=None, writes=False):
    return runner.fresh(perl(source), case or Case(), Folder(writes=writes), limits)


def warm(runner, source, limits=ROOMY, **more):
    return runner.warm(perl(HOST, **more), Path("/script"), Case(source), Folder(), limits)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def crowded_core():
    """The start of a command line that gets about a tenth of one processor."""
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
        ("1 while 1", SMALL, Limit.TIME),
        ("if (fork) { wait } else { 1 while 1 }", SMALL, Limit.TIME),
        ("while (1) { fork or burn(.02), exit; wait }", SMALL, Limit.TIME),
        ("use POSIX; if (!fork) { fork and exit; setsid; 1 while 1 } sleep 60", SMALL, Limit.TIME),
        ("select undef, undef, undef, .4", SMALL, None),
        ("sleep 60", Impatient(), Limit.WAITING),
        ("$| = 1; print 1 and select undef, undef, undef, .02 while 1", Impatient(), Limit.WAITING),
        ("$x = 'x' x 2**20; push @hoard, $x . $_ for 1..150; sleep 60", ROOMY, Limit.MEMORY),
        ("fork; fork; $n = 40; $x = 'x' x ($n << 20); sleep 60", ROOMY, Limit.MEMORY),
        ("$n = 40; $x = 'x' x ($n << 20); fork; fork; select $u, $u, $u, .2; wait", ROOMY, None),
        ("for (1..20) { fork or last } sleep 60", ROOMY, Limit.PROCESSES),
        ("open F, '>a'; print F 'x' x 3e6", ROOMY, Limit.DISK),
        ("open F, qq(>$ENV{TMPDIR}/a); print F 'x' x 3e6", ROOMY, Limit.DISK),
        ("open F, '>a'; truncate F, 30e9", ROOMY, Limit.DISK),
        ("open F, '>a'; unlink 'a'; print F 'x' x 3e6; sleep 60", ROOMY, Limit.DISK),
        ("open F, qq(>$_) for 1..60", ROOMY, Limit.DISK),
        ("mkdir 'd' and chdir 'd' for 1..1200; chmod 0, '..'", Limits(), Limit.DISK),
    ],
)
def test_limits(runner, source, limits, exceeded):
    assert run(runner, source, limits, writes=True).exceeded is exceeded


def test_every_limit_is_described_with_its_figure():
    assert len({Limits().describe(limit) for limit in Limit}) == len(Limit)
    assert Limits(3).describe(Limit.TIME) == "It used more than 3 s of processor time."
    assert "7 s" in Limits(3).describe(Limit.WAITING)


@pytest.mark.parametrize(
    ("source", "limits", "exceeded"),
    [("burn .3", SMALL, Limit.TIME), ("$n = 120; $x = 'x' x ($n << 20)", ROOMY, Limit.MEMORY)],
)
def test_ending_between_two_looks_hides_nothing(runner, monkeypatch, source, limits, exceeded):
    monkeypatch.setattr(meter, "TICK", 60)
    assert run(runner, source, limits).exceeded is exceeded
    assert run(runner, "", limits).exceeded is None


def test_a_host_has_the_time_limit_for_each_case(runner):
    pids = {warm(runner, "burn .08; print $$", SMALL).stdout for _ in range(4)}
    assert len(pids) == 1
    assert warm(runner, "fork or burn(.3), exit; wait", SMALL) is None


def test_a_starved_program_does_not_time_out(runner):
    with crowded_core() as pinned:
        command = Command([*pinned, *perl("burn .1; print 'ok'").argv])
        outcome = runner.fresh(command, Case(), Folder(), Impatient(seconds=0.2))
    assert (outcome.exceeded, outcome.stdout) == (None, b"ok")


@contextmanager
def dialogue(runner, source, patience=20, prefix=()):
    command = Command([*prefix, *perl(f"$| = 1; {source}").argv])
    with runner.start(command, Case(), Folder(), terminal=True) as (child, _):
        yield Terminal(child, patience), child


def test_a_starved_program_gets_to_prompt_and_to_crash(runner, monkeypatch):
    for wait in ("COURTESY", "LAST_WORDS"):
        monkeypatch.setattr(f"wintergames.running.terminal.{wait}", meter.Seconds(1, 0.2))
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
            child.hold_to(Limits(whole))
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
        assert eventually(lambda: not processes.system.children(child._keeper.pid))
        assert list(terminal.remaining_lines()) == ["bye"]


@pytest.mark.parametrize(
    "echo",
    ["", r"26\n", r"226\n", r"2\b26\n", r"2\e[1;8H26\n", r"\r\e[KGuess: 2\rGuess: 26\n", r": 26\n"],
)
def test_an_echo_is_not_in_the_transcript(runner, echo):
    with dialogue(runner, f'print "Guess: "; <STDIN>; print "{echo}Low\\nBye"') as (terminal, _):
        terminal.wait_for_prompt(re.compile("Low"))
        terminal.send("26")
        terminal.drain()
    assert terminal.transcript == "Guess: «26»\nLow\nBye"


@pytest.mark.parametrize("size", [1, 1000])
@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ("\x1b[31mrød\x1b[0m\x07\r\n", ["rød"]),
        ("10%\r99%\rdone", ["done"]),
        ("thinking\r\x1b[Kok", ["ok"]),
        ("abc\b \b\x1b[2Dx", ["xb"]),
        ("a\x1b7bc\x1b8x\x1b[5Gy", ["axc y"]),
        ("one\x1b[H\x1b[2Jtwo\x1b[9;1Hthree", ["one", "two", "three"]),
        ("\x1b]0;title\x07a\x1b[99999999999999999999Db", ["b"]),
    ],
)
def test_the_screen_follows_the_cursor(sent, seen, size):
    lines, data = [], sent.encode()
    screen = Screen(lines.append, answer=print)
    for start in range(0, len(data) + size, size):
        screen.feed(data[start : start + size])
    assert [line.strip() for line in lines if line] == seen


def test_search_paths_reach_the_program_and_locales_do_not(monkeypatch):
    passed = ["PERL5LIB", "PYTHONPATH", "NODE_PATH", "RUBYLIB", "CLASSPATH", "PSModulePath"]
    held_back = ["LC_NUMERIC", "LANGUAGE", "PERL5OPT", "PYTHONIOENCODING", "JAVA_TOOL_OPTIONS"]
    for name in [*passed, *held_back, "LC_ALL"]:
        monkeypatch.setenv(name, "/theirs")
    monkeypatch.setenv("GOPATH", "lib")
    given = environment({"PYTHONPATH": "/ours"})
    assert given.pop("PYTHONPATH") == "/ours:/theirs"
    assert given["GOPATH"] == str(Path.cwd() / "lib")
    assert {name for name in given if given[name] == "/theirs"} == {*passed} - {"PYTHONPATH"}


def test_macos_gets_a_locale_that_it_has(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert environment({})["LC_ALL"] == "en_US.UTF-8"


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
    monkeypatch.setattr(processes, "system", portable)
    monkeypatch.setattr(processes, "ORPHANS_ARE_ADOPTED", False)
    assert run(runner, "fork; 1 while 1", SMALL).exceeded is Limit.TIME
    assert run(runner, "sleep 60", Impatient()).exceeded is Limit.WAITING
    assert run(runner, "fork; fork; $x = 'x' x (40 << 20 + $u); sleep 9").exceeded is Limit.MEMORY
    assert warm(runner, "print 'ok'").stdout == b"ok"


KIT = """
import sys
from wintergames.running.runner import Case, Command, Folder, Runner
runner = Runner()
with runner.start(Command(sys.argv[1:]), Case(), Folder()) as (child, _):
    print(runner.root, child.read().decode(), flush=True)
    child.read()
"""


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
    with closing(Runner()) as first, closing(Runner()) as second:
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
    look = "printf '%o %s', (stat '.')[2], join ' ', glob '* ../*'"
    clean = run(runner, look).stdout
    assert run(runner, mess, writes=True).status == 0
    assert run(runner, look).stdout == clean


def test_only_what_a_program_adds_counts_and_links_are_not_followed(runner, tmp_path):
    (tmp_path / "answer").write_text("secret")
    files = {f"in/{number}": File(bytes(MB // 10)) for number in range(60)}
    source = f"""symlink '{tmp_path}/answer', 'a'; symlink '{tmp_path}', 'b'; unlink 'in/0';
        open F, '>c'; print F 'new'"""
    outcome = run(runner, source, case=Case(files=files), writes=True)
    assert (outcome.exceeded, outcome.written) == (None, {"c": b"new", "in/0": None})


@pytest.mark.parametrize("call", ["mkdir", "pwrite"])
def test_a_full_disk_is_not_the_programs_fault(runner, monkeypatch, call):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    attempts = [lambda: run(runner, "", case=Case("x")), lambda: warm(runner, "1")]
    attempts.append(lambda: run(runner, "die") if call == "pwrite" else Runner())
    with monkeypatch.context() as patch:
        patch.setattr(os, call, full)
        for attempt in attempts:
            with pytest.raises(UnavailableError, match="No space left on device"):
                attempt()
    assert run(runner, "").status == 0


def test_a_missing_program_is_not_run(runner):
    with pytest.raises(UnavailableError, match="could not be started: No such file"):
        runner.tool(Command(["/no/such/program"]), seconds=1)


def test_hosts_are_keyed_by_the_whole_command_and_the_oldest_goes(runner):
    def host_of(person):
        return int(warm(runner, "print $$", reads=[Path(f"/{person}")]).stdout)

    hosts = [host_of(person) for person in range(18)]
    assert len(set(hosts)) == 18
    assert [has_ended(pid) for pid in hosts] == [True] * 2 + [False] * 16
    assert host_of(2) == hosts[2]
