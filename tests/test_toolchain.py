"""Finding runtimes, the cache of builds, and what each command may read."""

import io
import json
import os
import shutil
import socket
import subprocess
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from platforms import needs, require
from support import LANGUAGES, find_event
from wintergames import cache, places
from wintergames.catalog.case import Case
from wintergames.errors import BuildError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Limits, Settings
from wintergames.judging.judge import Judge
from wintergames.languages import conda, python, runtimes
from wintergames.languages.builds import build_folder
from wintergames.languages.lookup import Languages
from wintergames.languages.program import user_program
from wintergames.languages.runtimes import installation

C = '#include <stdio.h>\nint main(void) { puts("%s"); }'
JAVA = 'class A { public static void main(String[] a) { System.out.println("%s"); } }'
FSHARP = 'printfn "%s"'


@pytest.fixture
def tool(tmp_path):
    """Write a shell script into a folder of executables."""
    require("a Unix shell")

    def tool(name, script):
        (tmp_path / "tools").mkdir(exist_ok=True)
        (tmp_path / "tools" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "tools" / name).chmod(0o755)
        return tmp_path / "tools" / name

    return tool


@pytest.fixture
def bare_machine(tmp_path, tool):
    """Nothing on PATH but a `pwsh` that is too old, and nothing in the cache."""
    old = tool("pwsh", """echo '["6.2.0", "/bin/sh", "/", {}]'""")
    return {"PATH": str(old.parent), "WINTERGAMES_CACHE": str(tmp_path / "cache")}


@pytest.fixture
def own_cache(empty_cache, monkeypatch):
    monkeypatch.setenv("WINTERGAMES_CACHE", empty_cache["WINTERGAMES_CACHE"])
    return places.cache()


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path / 'tools'}{os.pathsep}{os.environ['PATH']}")


def runnable(judge, program):
    program = user_program(program) if isinstance(program, Path) else program
    return judge.build(find_event("swap-case"), program, Limits(60))


def printed_by(judge, program):
    return runnable(judge, program).fresh().run(Case()).printed


def test_a_missing_runtime_is_not_run_while_the_others_are(kit, bare_machine):
    run = kit("check", "--event", "b1", "--offline", "--json", "r.json", env=bare_machine)
    assert run.returncode == 3
    assert "downloads are forbidden" in run.stdout
    for entry in json.loads((kit.folder / "r.json").read_text())["results"]:
        runs_on_python = LANGUAGES.find(entry["language"]).executable == Path(sys.executable).name
        assert entry["verdict"] == ("pass" if runs_on_python else "not-run")


@pytest.mark.parametrize(
    "command", ["setup", "setup --lang c", "fuzz --event b1", "run b8 --lang perl"]
)
def test_other_commands_exit_3_too(kit, bare_machine, command):
    assert kit(*command.split(), env=bare_machine | {"WINTERGAMES_OFFLINE": "1"}).returncode == 3


def test_doctor_says_how_to_mend(kit, bare_machine):
    run = kit("doctor", env=bare_machine | {"COLUMNS": "400"})
    needed, optional = run.stdout.split("Optional")
    assert run.returncode == 3
    assert "pwsh is not PowerShell 7" in needed
    assert "invoke setup --lang java" in needed
    assert "invoke setup --lang ruby" in optional
    assert "apt install gcc" in optional


def test_an_intel_mac_is_told_where_to_get_powershell(monkeypatch, judge):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(runtimes, "candidates", lambda _: [])
    with pytest.raises(UnavailableError, match="brew install") as refusal:
        runtimes.find_or_install(
            LANGUAGES.find("powershell"), judge.toolchain._executor, Settings(), print
        )
    assert "setup" not in str(refusal.value)


def test_a_runtime_that_cannot_run_programs_does_not_count(judge, tool, on_path, write, folder):
    sdks = judge.toolchain.runtime(LANGUAGES.find("fsharp")).folders["sdk"]
    shutil.copytree(
        sdks / "FSharp", folder / "sdk" / sdks.name / "FSharp", copy_function=os.symlink
    )
    listing = f"{sdks.name} [{folder / 'sdk'}]"
    without_icu = tool("dotnet", f'[ "$1" = --list-sdks ] && echo "{listing}"')
    write("open.pm", "die;")
    without_open = tool("perl", f'exec {shutil.which("perl")} "-I{folder}" "$@"')
    for name, unfit in [("fsharp", without_icu), ("perl", without_open)]:
        assert next(runtimes.candidates(LANGUAGES.find(name))) == unfit
        with pytest.raises(UnavailableError):
            runtimes._probed(LANGUAGES.find(name), unfit, judge.toolchain._executor)


def test_a_runtime_is_tried_once_until_it_changes(judge, tool, on_path, own_cache, folder):
    script = f'echo >> "{folder}/asked"; echo 3.4.0'
    for version, asked in [("", 1), (None, 1), (" ", 2)]:
        if version is not None:
            tool("ruby", script + version)
        assert (
            runtimes.find_runtime(LANGUAGES.find("ruby"), judge.toolchain._executor).version
            == "3.4.0"
        )
        assert len((folder / "asked").read_text()) == asked


def test_a_wrapper_around_pwsh_keeps_its_warm_host(judge, tool, on_path, write):
    real = judge.toolchain.runtime(LANGUAGES.find("powershell")).command().argv
    tool("pwsh", f'{" ".join(real)} "$@" 3<&-\nexit $?')
    program = user_program(write("a.ps1", "'ok'"))
    with Judge(Settings()) as other:
        outcome = runnable(other, program).run(Case())
    assert (outcome.stdout, outcome.warm) == (b"ok\n", True)


@needs("a Unix shell")
def test_setup_installs_a_runtime_that_then_judges(kit, write, folder, tmp_path):
    """The channel is a folder with one package, whose `shout` prints a file in capitals."""
    about = {"name": "shout", "version": "1.0", "build": "0", "build_number": 0, "depends": []}
    files = {
        "bin/shout": '#!/bin/sh\ntr a-z A-Z < "$1"\n',
        "info/index.json": json.dumps(about | {"subdir": "noarch", "noarch": "generic"}),
        "info/files": "bin/shout\n",
    }
    write("channel/noarch/repodata.json", json.dumps({"packages": {"shout-1.0-0.tar.bz2": about}}))
    with tarfile.open(folder / "channel/noarch/shout-1.0-0.tar.bz2", "w:bz2") as package:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(text), 0o755
            package.addfile(member, io.BytesIO(text.encode()))
    table = '[shout]\nextensions = ["shout"]\nconda = "shout"\nrun = ["shout", "{source}"]'
    write("games/languages.toml", table)
    write("games/hello/README.md", "# Hello")
    write("games/hello/one.in", "")
    write("games/hello/one.out", "HELLO")
    write("a.shout", "hello")
    env = {
        "WINTERGAMES_CACHE": str(tmp_path / "cache"),
        "WINTERGAMES_GAMES": "games",
        conda.CHANNEL: (folder / "channel").as_uri(),
    }
    setup = kit("setup", "--lang", "shout", env=env | {"WINTERGAMES_OFFLINE": "0"})
    assert (setup.returncode, setup.stdout) == (0, "✓ shout is ready.\n")
    assert kit("judge", "hello", "a.shout", "--offline", env=env).returncode == 0


def test_a_stalled_download_is_tried_again_and_then_given_up(tmp_path, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv(conda.CHANNEL, f"http://127.0.0.1:{silent.getsockname()[1]}/channel")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr(conda, "STALLED_SECONDS", 0.2)
        with pytest.raises(TimeoutError, match="nothing arrived"):
            conda.install_once("Perl", "perl", tmp_path / "perl")
    assert capsys.readouterr().err.count("Looking up") == conda.TRIES


def test_an_install_that_was_cut_short_is_done_again_from_nothing(tmp_path, monkeypatch):
    prefix, attempts = tmp_path / "perl", []

    async def install(title, spec, prefix, downloads):
        prefix.mkdir()
        attempts.append(spec)
        if len(attempts) == 1:
            raise ConnectionError

    monkeypatch.setattr(conda, "_install", install)
    with pytest.raises(ConnectionError):
        conda.install_once("Perl", "perl", prefix)
    assert not (prefix / runtimes.COMPLETE).exists()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: conda.install_once("Perl", "perl", prefix), range(3)))
    assert (prefix / runtimes.COMPLETE).exists()
    assert len(attempts) == 2


def test_two_commands_at_once_share_an_empty_cache(own_cache, write):
    source, notes = write("a.c", C % "ok"), []

    def run(_):
        with Judge(Settings(), notify=notes.append) as judge:
            return printed_by(judge, source)

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(run, range(2))) == ["ok", "ok"]
    notes.clear()
    assert (run(0), notes) == ("ok", [])
    assert len(list(own_cache.glob("builds/c/*"))) == 1


def test_an_interrupted_build_leaves_nothing_broken(kit, own_cache):
    terminal = kit.on_terminal("check", "--event", "cards", "--lang", "java")
    while terminal.isalive() and not list(own_cache.glob("builds/java/unfinished-*/0/*")):
        time.sleep(0.02)
    terminal.sendintr()
    assert terminal.wait() == 130
    assert not list(own_cache.glob("builds/java/unfinished-*"))
    assert kit("check", "--event", "b1", "--case", "example", "--lang", "java").returncode == 0


def test_a_build_is_keyed_by_source_flags_and_compiler(judge, write, monkeypatch):
    java, source = LANGUAGES.find("java"), write("A.java", "class A {}")
    runtime = judge.toolchain.runtime(java)
    keys = [build_folder(java, runtime, source)]
    assert build_folder(java, runtime, write("elsewhere/A.java", "class A {}")) == keys[0]
    keys.append(build_folder(java, replace(runtime, version="99"), source))
    keys.append(build_folder(java, runtime, write("elsewhere/A.java", "class B {}")))
    monkeypatch.setattr(java, "flags", ("-g",))
    assert len({*keys, build_folder(java, runtime, source)}) == 4


@pytest.mark.parametrize(("suffix", "source"), [(".java", JAVA), (".fsx", FSHARP)])
def test_one_broken_program_spoils_no_other_and_is_not_cached(judge, write, suffix, source):
    broken = write(f"broken{suffix}", "nonsense")
    good = [write(f"good{number}{suffix}", source % number) for number in range(3)]
    judge.toolchain.precompile(runnable(judge, path).fresh() for path in [broken, *good])
    assert [printed_by(judge, path) for path in good] == ["0", "1", "2"]
    with pytest.raises(BuildError, match="broken"):
        printed_by(judge, broken)
    language = LANGUAGES.of_file(broken)
    assert not build_folder(language, judge.toolchain.runtime(language), broken).exists()


@pytest.mark.parametrize("name", ["a.fsx", "a (1).fsx"])
def test_a_change_to_a_loaded_script_is_built_anew_and_takes_little_room(judge, write, name):
    path = write(name, '#!/usr/bin/env dotnet fsi\n#load "lib/answer.fsx"\nprintfn "%d" Answer.it')
    for answer in ("77", "88"):
        write("lib/answer.fsx", f"let it = {answer}")
        assert printed_by(judge, path) == answer
    require("symbolic links")
    build = runnable(judge, path)._host(Case()).request
    assert sum(file.lstat().st_size for file in build.iterdir()) < 50_000


@pytest.mark.parametrize(("name", "source"), [("A.java", JAVA), ("a.fsx", FSHARP)])
def test_a_kept_compiler_builds_each_save(write, monkeypatch, name, source):
    with Judge(Settings(keep_compilers=True)) as judge:
        assert printed_by(judge, write(name, source % "first")) == "first"
        judge.toolchain.builder(sandboxed=False)._builds._warming[
            LANGUAGES.of_file(Path(name))
        ].join()
        monkeypatch.setattr(Executor, "_run_fresh", None)
        with pytest.raises(BuildError, match=rf"{name}.2"):
            runnable(judge, user_program(write(name, source % "" + "\nnonsense"))).build()
        word = os.urandom(4).hex()
        runnable(judge, user_program(write(name, source % word))).build()
        monkeypatch.undo()
        assert printed_by(judge, write(name, source % word)) == word


@pytest.mark.parametrize(
    "damage",
    [
        lambda build: os.truncate(build / "program", 100),
        lambda build: (build / "program").unlink(),
        lambda build: os.truncate(build / cache.CONTENTS, 0),
        shutil.rmtree,
    ],
)
def test_a_damaged_build_is_made_again(judge, own_cache, write, damage):
    source = write("a.c", C % "ok")
    damage(Path(runnable(judge, source).build().argv[0]).parent)
    assert printed_by(judge, source) == "ok"


@needs("a Unix shell")
def test_a_full_disk_is_not_the_programs_fault(judge, own_cache, write, folder):
    table = '[full]\nextensions = ["full"]\nbuild = ["cp", "{source}", "/dev/full"]\n'
    write("languages.toml", table + 'run = ["{folder}/program"]')
    with pytest.raises(UnavailableError, match="No space left"):
        runnable(judge, user_program(write("a.full", "text"), "", Languages([folder]))).build()
    with pytest.raises(BuildError):
        printed_by(judge, write("a.c", "#error No space left on device"))


def test_a_cache_that_cannot_be_written_is_named(judge, own_cache, write):
    (own_cache / "builds").touch()
    with pytest.raises(UnavailableError, match="WINTERGAMES_CACHE"):
        printed_by(judge, write("a.c", C % "ok"))


def test_pruning_takes_the_least_recently_used_and_spares_what_is_in_use(own_cache, monkeypatch):
    hours = {"builds/c/old": 5, "generated/old": 4, "builds/c/newer": 3, "generated/in-use": 0}
    hours |= {"builds/c/unfinished-abandoned": 30, "builds/c/unfinished-busy": 1}
    for name, age in hours.items():
        file = own_cache / name / ("program" if name.startswith("builds") else "")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(os.urandom(400_000))
        os.utime(own_cache / name, (0, time.time() - age * 3600))
    for limit, kept in [(1, ["builds/c/newer"]), (0, [])]:
        monkeypatch.setattr(cache, "LIMIT_BYTES", limit * 2**20)
        cache.prune()
        left = [name for name in hours if (own_cache / name).exists()]
        assert left == [*kept, "generated/in-use", "builds/c/unfinished-busy"]


def sees(command, path):
    return any(path.is_relative_to(each) for each in command.reads)


def test_for_a_sandbox_each_person_gets_builds_and_hosts_of_their_own(judge, write, monkeypatch):
    def entry(person, name, source):
        path = write(f"{person}/{name}", source)
        return replace(user_program(path), companions=(path.parent,))

    builds, run = [], Executor.run
    judge.toolchain.runtime(LANGUAGES.find("c"))
    monkeypatch.setattr(judge.toolchain._executor, "sandboxed", True)
    monkeypatch.setattr(Executor, "run", lambda it, s: builds.append(s.command) or run(it, s))
    ann, bob = (entry(person, "a.c", C % "ok") for person in ("ann", "bob"))
    judge.toolchain.precompile(runnable(judge, program) for program in (ann, bob))
    anns, bobs = (runnable(judge, program).build() for program in (ann, bob))
    assert not sees(anns, Path(bobs.argv[0]))
    seen = [(sees(command, ann.source), sees(command, bob.source)) for command in builds]
    assert seen == [(True, False), (False, True)]
    script = entry("ann", "a.py", "")
    host, model = (
        runnable(judge, script)._host(Case()).host,
        python.LANGUAGE.solution("skating"),
    )
    assert sees(host, script.source)
    assert sees(host, model.parent / "common")
    assert not sees(host, model)
    assert not sees(host, bob.source)


@needs("a sandbox")
def test_in_a_sandbox_a_compiler_keeps_nothing_from_one_person_for_the_next(
    write, folder, own_cache
):
    table = """
        [notes]
        extensions = ["note"]
        starter = "seed "
        build = ["sh", "{here}/build.sh", "{source}", "{cache}", "{folder}"]
        run = ["cat", "{folder}/seen"]
        """
    write("games/languages.toml", table)
    write("games/build.sh", 'cat "$1" >> "$2/seen"; cp "$2/seen" "$3"')
    with Judge(Settings(sandbox=True)) as judge:
        for person in ("ann", "bob"):
            program = user_program(
                write(f"{person}.note", person), "", Languages([folder / "games"])
            )
            assert printed_by(judge, program) == f"seed {person}"


@needs("a sandbox")
def test_a_runtime_opens_up_neither_a_home_nor_an_installed_kit(write, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    for name, shown in [("bin/x", "bin/x"), (".local/bin/x", ".local/bin/x"), ("x/bin/x", "x")]:
        assert installation(write(name, "")) == [folder / shown]
    kit, other = (write(f"venv/lib/{name}/a.py", "").parent for name in ("wintergames", "other"))
    monkeypatch.setattr(places, "PACKAGE", kit)
    assert python._without_the_kit(folder / "venv") == [other]


def test_importing_the_toolchain_loads_no_heavy_library():
    code = "import sys, wintergames.languages.toolchain; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=places.PACKAGE.parent)
    assert not {b"bs4", b"filelock", b"rattler"} & set(loaded.split())
