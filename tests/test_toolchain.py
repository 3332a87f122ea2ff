"""Finding runtimes, and the cache of builds."""

import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from support import LANGUAGES
from wintergames.judging.results import Verdict
from wintergames.toolchain import conda
from wintergames.toolchain.builds import cached_folder
from wintergames.toolchain.runtimes import COMPLETE

JAVA_B1 = ("check", "--event", "b1", "--lang", "java")


@pytest.fixture
def bare_machine(tmp_path):
    """Nothing on PATH but a `pwsh` that is too old, and nothing in the cache."""
    (tmp_path / "pwsh").write_text("#!/bin/sh\necho PowerShell 6.2.0\n")
    (tmp_path / "pwsh").chmod(0o755)
    return {"PATH": str(tmp_path), "WINTERGAMES_CACHE": str(tmp_path / "cache")}


def test_a_missing_runtime_is_not_run_while_the_others_are(kit, bare_machine):
    run = kit("check", "--event", "b1", "--offline", "--json", "r.json", env=bare_machine)
    assert run.returncode == 3
    assert "downloads are forbidden" in run.stdout
    results = json.loads((kit.folder / "r.json").read_text())["results"]
    for entry in results:
        assert entry["verdict"] == ("pass" if entry["language"] == "python" else "not-run")


@pytest.mark.parametrize("command", ["setup", "fuzz --event b1", "run b8 --lang perl"])
def test_other_commands_exit_3_too(kit, bare_machine, command):
    assert kit(*command.split(), env=bare_machine | {"WINTERGAMES_OFFLINE": "1"}).returncode == 3


def test_doctor_says_how_to_mend(kit, bare_machine):
    run = kit("doctor", env=bare_machine)
    assert run.returncode == 3
    assert "pwsh is not PowerShell 7" in run.stdout
    assert "invoke setup --lang java" in run.stdout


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
    assert not (prefix / COMPLETE).exists()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: conda.install_once("Perl", "perl", prefix), range(3)))
    assert (prefix / COMPLETE).exists()
    assert len(attempts) == 2


def test_two_checks_at_once_share_an_empty_cache(kit, empty_cache):
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: kit(*JAVA_B1, env=empty_cache), range(2)))
    assert [run.returncode for run in runs] == [0, 0]
    assert "Building" not in kit(*JAVA_B1, env=empty_cache).stderr


def test_an_interrupted_build_leaves_nothing_broken(kit, empty_cache, monkeypatch):
    monkeypatch.setenv("WINTERGAMES_CACHE", empty_cache["WINTERGAMES_CACHE"])
    workshop = Path(empty_cache["WINTERGAMES_CACHE"], "builds/java/unfinished")
    terminal = kit.on_terminal("check", "--lang", "java")
    while terminal.isalive() and not list(workshop.glob("0/*")):
        time.sleep(0.02)
    terminal.sendintr()
    assert terminal.wait() == 130
    assert not workshop.exists()
    assert kit(*JAVA_B1).returncode == 0


def test_a_build_is_keyed_by_source_flags_and_compiler(judge, write, monkeypatch):
    java, source = LANGUAGES.find("java"), write("A.java", "class A {}")
    runtime = judge.toolbox.runtime(java)
    keys = [cached_folder(java, runtime, source)]
    assert cached_folder(java, runtime, write("elsewhere/A.java", "class A {}")) == keys[0]
    keys.append(cached_folder(java, replace(runtime, version="99"), source))
    keys.append(cached_folder(java, runtime, write("elsewhere/A.java", "class B {}")))
    monkeypatch.setattr(java, "flags", ("-g",))
    assert len({*keys, cached_folder(java, runtime, source)}) == 4


@pytest.mark.parametrize("language", ["java", "fsharp"])
def test_one_broken_program_spoils_no_other_and_is_not_cached(copy, empty_cache, language):
    source = copy.root / LANGUAGES.find(language).solution("card-names").relative_to(
        Path(__file__).parent.parent
    )
    shutil.copy(copy.root / "fixtures/README.md", source)
    selection = ("check", "--event", "cards", "--case", "example", "--lang", language)
    first = copy(*selection, "--json", "r.json", env=empty_cache)
    results = json.loads((copy.folder / "r.json").read_text())["results"]
    failed = [(r["event"], r["verdict"]) for r in results if r["verdict"] != Verdict.PASS]
    assert (first.returncode, failed) == (1, [("card-names", "build-error")])
    assert "Building 1 " in copy(*selection, env=empty_cache).stderr


@pytest.mark.parametrize("name", ["a.fsx", "a (1).fsx"])
def test_a_change_to_a_loaded_script_is_built_anew(kit, write, name):
    write(name, '#!/usr/bin/env dotnet fsi\n#load "lib/answer.fsx"\nprintfn "%d" Answer.it')
    for answer in (77, 88):
        write("lib/answer.fsx", f"let it = {answer}")
        assert f"actual    {answer}" in kit("judge", "sd7", name).stdout
