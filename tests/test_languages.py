"""How each language is run, and how languages are added."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from platforms import needs, require
from support import LANGUAGES, REFERENCE_LANGUAGES, find_event, run_trial
from wintergames import places
from wintergames.catalog.case import Case
from wintergames.errors import BuildError, InputError
from wintergames.execution.spec import Limits, make_spec
from wintergames.judging.results import Verdict
from wintergames.languages.lookup import Languages
from wintergames.languages.program import user_program

OPTIONAL = [language for language in LANGUAGES if language not in REFERENCE_LANGUAGES]


def printed(outcome):
    return outcome.stdout.decode().replace(os.linesep, "\n")


@pytest.fixture
def run(judge):
    def run(path, text="", *arguments, warm=False, languages=LANGUAGES):
        program = user_program(path, languages=languages)
        if not program.language:
            require("a Unix shell")
        elif warm and not program.language.host_source:
            require("a warm host that forks")
        runnable = judge.build(find_event("swap-case"), program, Limits())
        runnable = runnable if warm else runnable.fresh()
        outcome = runnable.run(Case(text, arguments=arguments))
        assert outcome.warm is warm
        return replace(outcome, stdout=printed(outcome))

    return run


@pytest.mark.parametrize("warm", [False, True])
@pytest.mark.parametrize(
    "source",
    [
        "import skating",
        "import common, sys; sys.path.insert(0, common.__path__[0] + '/..'); import skating",
        f"import sys; sys.path.append({str(places.CONTENT)!r}); import python.skating",
    ],
)
def test_a_model_answer_cannot_be_imported(run, write, source, warm):
    outcome = run(write("a.py", source), warm=warm)
    assert outcome.status == 1
    assert outcome.stderr.splitlines()[-1].startswith("ModuleNotFoundError")


@pytest.mark.parametrize("warm", [False, True])
def test_common_and_a_file_beside_the_attempt_can_be_imported(run, write, warm):
    write("skating.py", "mine = 'mine'")
    source = "import common.cards, os, skating; print(skating.mine, os.getenv('WINTERGAMES_INPUT'))"
    assert run(write("a.py", source), warm=warm).stdout == "mine clean\n"


PROMPTING = {
    "a.py": 'print(input("Asked: "), input())',
    "a.ps1": """
        $DebugPreference = 'Continue'
        Write-Verbose log -Verbose; Write-Warning log; Write-Debug log; Write-Progress log
        $null = New-Item made -Verbose
        "$(Read-Host 'Asked') $([Console]::In.ReadLine())"
        """,
    "mixed.ps1": """$first = Read-Host Asked; "$first $($input | Select-Object -First 1)" """,
    "process.ps1": """begin { $first = Read-Host Asked } process { "$first $input" }""",
    "mandatory.ps1": """param([Parameter(Mandatory)] $Asked) "$Asked $(Read-Host)" """,
    "a.js": """
        const typed = require("readline").createInterface(process.stdin, process.stdout);
        typed.question("Asked: ", (one) => typed.once("line", (two) => console.log(one, two)));
        """,
}


@pytest.mark.parametrize("name", PROMPTING)
def test_prompts_and_log_lines_are_no_part_of_the_answer(run, write, name):
    path = write(name, PROMPTING[name])
    for warm in {False, bool(LANGUAGES.of_file(path).host_source)}:
        outcome = run(path, "1\n2\n", warm=warm)
        assert outcome.stdout == "1 2\n"
        assert "Asked" in outcome.stderr


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import sys\nprint(__name__, __file__, sys.argv, sys.path[0])\ninput()"),
        (
            "a.ps1",
            """param([int] $N, [switch] $On)
            "$N $On $args $PSScriptRoot $($MyInvocation.InvocationName)"
            sh -c 'exit 3'
            Get-Item /nowhere
            exit 4""",
        ),
        ("a.ps1", "'before'\nthrow 'no'"),
    ],
)
def test_all_else_is_as_in_a_plain_run(judge, run, write, name, source):
    path, arguments = write(name, source), ("5", "-On", "a b")
    runtime = judge.toolchain.runtime(LANGUAGES.of_file(path))
    plain = runtime.command(*(["-File"] if name == "a.ps1" else []), path, *arguments)
    plain = replace(plain, env={k: v for k, v in plain.env.items() if k != "PYTHONPATH"})
    theirs, ours = (
        judge.toolchain._executor.run(make_spec(plain, Limits(60))),
        run(path, "", *arguments),
    )
    assert (ours.status, ours.stdout) == (theirs.status, printed(theirs))
    assert ours.stderr.split() == theirs.stderr.split() != []


# Each prints é, and then what a file beside it holds.
SAVED = {
    "a.py": "import beside\nprint('é', beside.word, sep='')\n",
    "a.pl": "use utf8; use open qw(:std :utf8); use FindBin;\n"
    'print "é", do "$FindBin::Bin/beside.pl";\n',
    "a.sh": '#!/bin/bash\n. "$(dirname "${BASH_SOURCE[0]}")/beside.sh"\necho "é$word"\n',
    "a.js": "console.log('é' + require('./beside.js'));\n",
    "a.ps1": "'é' + (& $PSScriptRoot/beside.ps1)\n",
    "a.c": '#include <stdio.h>\n#include "beside.h"\nint main(void) { puts("é" WORD); }\n',
    "shebang": '#!/bin/sh\n. "$(dirname "$0")/beside.sh"\necho "é$word"\n',
}
BESIDE = {
    "beside.py": "word = 'ok'",
    "beside.pl": "'ok'",
    "beside.sh": "word=ok",
    "beside.js": "module.exports = 'ok';",
    "beside.ps1": "'ok'",
    "beside.h": '#define WORD "ok"',
}


@pytest.mark.parametrize("name", SAVED)
def test_a_source_runs_as_notepad_saves_it_and_sees_an_edit_beside_it(run, write, folder, name):
    warm = bool((language := LANGUAGES.of_file(folder / name)) and language.host_source)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "windows-1252"):
        (folder / name).write_bytes(SAVED[name].replace("\n", "\r\n").encode(encoding))
        for word in ("ok", "no"):
            for beside, text in BESIDE.items():
                write(beside, text.replace("ok", word))
            assert run(folder / name, warm=warm).stdout.strip() == f"é{word}", encoding


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", b"# coding: cp437\nprint('\x82')"),
        ("a.py", b"# coding: utf-8\nprint('\xe9')"),
        ("a.pl", b"binmode STDOUT, ':utf8'; print qq(\xe9\n)"),
        (
            "pairing off (1).JAVA",
            """public class Other { public static void main(String[] a) {
                System.out.println("é"); } }""".encode("utf-16"),
        ),
    ],
)
def test_a_declared_encoding_and_an_odd_name_do_no_harm(run, folder, name, source):
    (folder / name).write_bytes(source)
    assert run(folder / name).stdout == "é\n"


def test_messages_name_the_learners_file_and_not_its_copy(judge, trial):
    for name, source, verdict in [
        ("a.py", "\n1 / 0", Verdict.CRASH),
        ("a.sh", "if then", Verdict.BUILD_ERROR),
        ("a.c", "\nnonsense", Verdict.BUILD_ERROR),
    ]:
        attempt = trial(name, "")
        attempt.program.source.write_text(source, encoding="utf-16")
        result = run_trial(judge, attempt)
        assert result.verdict is verdict
        assert str(attempt.program.source) in result.stderr
        assert str(judge.toolchain.folder) not in result.stderr


@pytest.mark.parametrize("language", OPTIONAL, ids=lambda language: language.id)
@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("text", "I read 2 line(s)."),
        ("none", "I found 0 name(s)."),
        ("dialogue", "You typed b."),
        ("own-source", "My source is 2."),
    ],
)
def test_each_starter_of_an_optional_language_runs(run, write, language, kind, said):
    outcome = run(write(language.file_name("an-event_test"), language.starter(kind)), "a\nb\n", "2")
    assert (outcome.status, outcome.stdout[-len(said) - 1 :]) == (0, said + "\n")


@needs("a Unix shell")
def test_what_worked_before_a_language_was_known_keeps_its_name(write):
    script = write("a.js", "#!/bin/sh\necho 1")
    assert user_program(script).language_id == "javascript"
    assert user_program(script, "sh {}").language_id == "js"
    script.chmod(0o755)
    assert (user_program(script).language, user_program(script).language_id) == (None, "js")
    assert user_program(write("a.py", ""), "sh {}").language_id == "python"
    stored = ["js", "mjs", "sh", "python", "c", "lua", "executable"]
    current = ["javascript", "javascript", "bash", "python", "c", "lua", "executable"]
    assert [LANGUAGES.current_id(each) for each in stored] == current


@needs("a Unix shell")
def test_files_add_languages_in_layers(run, write, folder, monkeypatch):
    monkeypatch.setattr(
        "wintergames.languages.lookup.user_config_path", lambda *_, **__: folder / "settings"
    )
    write(
        "settings/languages.toml",
        """
        [awk]
        extensions = ["awk"]
        run = ["false", "{source}"]
        [posix]
        extensions = [".sh"]
        run = ["sh", "{source}"]
        """,
    )
    write("games/languages.toml", '[awk]\nextensions = [".AWK"]\nrun = ["awk", "-f", "{source}"]')
    languages = Languages([folder / "games", folder / "nothing here"])
    assert run(write("a.awk", "{ print $2 }"), "a b\n", languages=languages).stdout == "b\n"
    assert languages.of_file(Path("a.sh")).id == languages.current_id("bash") == "posix"
    assert "bash" not in [language.id for language in languages]
    assert languages.with_references == REFERENCE_LANGUAGES


@needs("a Unix shell")
def test_a_users_compiled_language_is_built_again_when_a_file_beside_it_changes(run, write, folder):
    write(
        "languages.toml",
        """
        [joined]
        extensions = [".join"]
        build = ["sh", "-c", 'cat "$(dirname "$1")/$(cat "$1").join" > "$2/text"', "-", "{source}", "{folder}"]
        run = ["cat", "{folder}/text"]
        """,  # noqa: E501
    )
    main, languages = write("main.join", "part"), Languages([folder])
    with pytest.raises(BuildError, match=r"part\.join"):
        run(main, languages=languages)
    for text in ("one", "two"):
        write("part.join", text)
        assert run(main, languages=languages).stdout == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[x\n", "line 1"),
        ("run = 1", "is a table"),
        ('[x]\nrun = ["x", "{source}"]', "line 1: [x] needs `extensions`"),
        ('[x]\nextensions = ["x"]\nrun = ["x", "{source}"]\nhost = "h"', "`host` names 'h'"),
        ('[x]\nextensions = ["x"]\nrun = "x {source}"', "line 3: `run` takes a list"),
        ('[x]\nextensions = ["x"]\nrun = ["x"]', "must name the program"),
        ('[x]\nextensions = ["x"]\nrun = ["x", "{file}"]', "cannot use {file}"),
        ('[x]\nextension = ["x"]', "Did you mean 'extensions'"),
        ('[x]\nextensions = ["x"]\nrun = ["{runtime}", "{source}"]', "`executable` is missing"),
        ('[x]\nextensions = ["x"]\nruntime = "pyton"\nrun = ["x", "{source}"]', "'python'"),
        ('["../x"]', "An id has only"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(write, folder, text, cause):
    file = write("languages.toml", text)
    with pytest.raises(InputError) as refusal:
        Languages([folder])
    assert str(file) in str(refusal.value)
    assert cause in str(refusal.value)


def test_a_powershell_that_cannot_start_the_script_is_not_a_wrong_answer(judge, trial, monkeypatch):
    attempt, command = trial("a.ps1", "'ok'"), LANGUAGES.find("powershell").command

    def without_its_runner(*arguments):
        start = command(*arguments)
        return replace(start, env={**start.env, "WINTERGAMES_SUPPORT": "/nowhere.dll"})

    monkeypatch.setattr(attempt.program.language, "command", without_its_runner)
    assert run_trial(judge, attempt, fresh=True).verdict == "not-run"


@needs("XDG_CACHE_HOME")
def test_powershell_runs_share_no_start_up_profile(judge, trial, tmp_path, monkeypatch):
    monkeypatch.setenv("WINTERGAMES_CACHE", str(places.cache()))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert run_trial(judge, trial("a.ps1", "'ok'"), fresh=True).passed
    assert (tmp_path / "powershell").is_dir()
    assert not list(tmp_path.glob("powershell/StartupProfile*"))
