"""`import`, on packages of the legacy format and of the newer ones."""

import re
import shlex
import shutil
import stat
import tomllib
import zipfile

import pytest

import wintergames
from platforms import needs
from wintergames import places
from wintergames.catalog.trees import read_tree
from wintergames.errors import InputError
from wintergames.importing.importer import Importer
from wintergames.importing.opening import open_package

SUM = "print(sum(map(int, input().split())))"
LEGACY = {
    "problem.yaml": "author: A. Author\nlicense: cc by",
    "problem_statement/problem.en.tex": "\\problemname{Sums}\nAdd them.",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/a/1.in": "5 5\n",
    "data/secret/a/1.ans": "10\n",
    "data/secret/b/1.in": "6 6\n",
    "data/secret/b/1.ans": "12\n",
    "data/secret/b/2.in": "7 7\n",
    "data/secret/b/2.ans": "14\n",
}
NEW = "problem_format_version: 2025-09\n"
WRITES_A_SCORE = "import sys; open(sys.argv[3] + 'score' + '.txt', 'w').write('7'); exit(42)"
TEX = "problem_statement/problem.en.tex"


@pytest.fixture
def imported(write, folder, judge):
    """Import the legacy package with these changes. Gives the event's files, and the remarks."""

    def imported(changes, source="sums"):
        for name, text in (LEGACY | changes).items():
            if text is not None:
                write(f"sums/{name}", text)
        package = open_package(folder / source, folder / "unpacked")
        Importer(package, judge.languages).write(judge, folder / "games/sums")
        files = {name: data.decode() for name, data in read_tree(folder / "games/sums").items()}
        return files, "\n".join(package.left_out + package.trials)

    return imported


def test_the_commands_in_the_manual(kit, folder):
    shutil.copytree(places.CONTENT / "examples/packages", folder / "examples/packages")
    page = (places.CONTENT / "docs/extending.md").read_text(encoding="utf-8")
    steps = re.findall(r"(?ms)^\$ \./invoke (.*?)\n(.*?)(?=^\$|^```)", page)
    assert len(steps) == 2
    for command, shown in steps:
        run = kit(*shlex.split(command))
        assert run.returncode == 0, run.stderr
        assert set(shown.splitlines()) <= set(run.stdout.replace("\\", "/").splitlines())
    before = read_tree(folder / "my-games")
    again = kit(*shlex.split(steps[0][0]))
    assert (again.returncode, read_tree(folder / "my-games")) == (2, before)


def test_limits_arguments_and_flags_by_group_become_keys(imported):
    files, _ = imported(
        {
            "problem.yaml": NEW + "limits: {memory: 64, time_limit: 1.5, output: 16}",
            "data/secret/test_group.yaml": "output_validator_args: [case_sensitive]",
            "data/secret/b/2.yaml": "args: [010]\ndescription: Two sevens.",
        }
    )
    assert tomllib.loads(files["event.toml"]) == {
        "imported": True,
        "time_limit": 1.5,
        "memory_limit": 64,
        "output_limit": 16,
        "default_validator": True,
        "validator_args": ["case_sensitive"],
        "cases": {
            "sample/1": {"validator_args": []},
            "secret/b/2": {"about": "Two sevens.", "args": ["010"]},
        },
    }


def test_a_limit_with_no_value_is_not_stated(imported):
    files, _ = imported(
        {"problem.yaml": NEW + "limits:\n  time_limit: null\n  memory:\n  output: 16"}
    )
    assert [key for key in tomllib.loads(files["event.toml"]) if "limit" in key] == ["output_limit"]


def test_a_latin_1_statement_is_converted_and_a_latin_1_program_keeps_its_bytes(
    write, folder, judge
):
    source = f"# coding: latin-1\nassert 'é' * {{{{one}}}} == chr(233)\n{SUM}".encode("latin-1")
    for name, text in (LEGACY | {"problem.yaml": NEW + "constants: {one: 1}"}).items():
        write(f"sums/{name}", text)
    write(f"sums/{TEX}", "").write_bytes("José adds them.".encode("latin-1"))
    write("sums/submissions/accepted/a.py", "").write_bytes(source)
    Importer(open_package(folder / "sums", folder), judge.languages).write(judge, folder / "new")
    files = read_tree(folder / "new")
    assert "José adds them." in files["README.md"].decode()
    assert files["solutions/a.py"] == source.replace(b"{{one}}", b"1")


def test_an_imported_event_is_judged_by_its_flags(imported, write, folder):
    imported({"data/secret/b/testdata.yaml": "output_validator_flags: float_absolute_tolerance 1"})
    entry = write("a.py", "n = sum(map(int, input().split())); print(n + (n > 11), end='  ')")
    assert wintergames.judge("sums", entry, games=folder / "games").solved
    entry = write("a.py", "n = sum(map(int, input().split())); print(n + (n > 9))")
    assert not wintergames.judge("sums", entry, games=folder / "games").solved


def test_a_package_without_a_statement_gets_a_stub(imported):
    files, said = imported({TEX: None, "domjudge-problem.ini": "name='Two sums'\ntimelimit='3'"})
    assert files["README.md"].startswith("# Two sums\n\nThe package came without")
    assert "A statement, which the package lacks" in said
    assert tomllib.loads(files["event.toml"])["time_limit"] == 3


def test_wrong_and_slow_submissions_are_judged_and_no_language_is_installed(
    imported, judge, monkeypatch
):
    def runtime(language, real=judge.toolchain.installed_runtime):
        return None if language.id == "go" else real(language)

    monkeypatch.setattr(judge.toolchain, "installed_runtime", runtime)
    programs = {
        "accepted/a.go": "",
        "accepted/b.py": SUM,
        "wrong_answer/three.py": "print(3)",
        "wrong_answer/right.py": SUM,
        "wrong_answer/c.go": "",
        "time_limit_exceeded/crash.py": "1 / 0",
    }
    files, said = imported({f"submissions/{name}": text for name, text in programs.items()})
    assert [name for name in files if name.startswith("solutions/")] == ["solutions/b.py"]
    for line in (
        "accepted/a.go was not tried: Go is not installed.",
        "wrong_answer/c.go was not tried",
        "right.py gets another verdict here: it passes every case.",
        "crash.py gets another verdict here: crash on sample/1.",
        "Failing as the package says: 1 submission.",
        "s rests on submissions/accepted/b.py",
    ):
        assert line in said


def test_a_zip_of_too_many_files_is_refused_unpacked(folder):
    with zipfile.ZipFile(folder / "a.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(str(number), "")
    with pytest.raises(InputError, match="more than 20,000 files"):
        open_package(folder / "a.zip", folder / "unpacked")
    assert not (folder / "unpacked").exists()


def test_the_models_are_the_accepted_programs_that_pass(imported):
    programs = {"sum.py": SUM, "three.py": "print(3)", "sum.hs": "", "two/main.py": SUM}
    files, left_out = imported({f"submissions/accepted/{n}": text for n, text in programs.items()})
    assert {name for name in files if ".py" in name} == {"solutions/sum.py", "solutions/main.py"}
    assert "three.py is no model answer: wrong answer on secret/a/1" in left_out
    assert "sum.hs was not tried: it is in no language" in left_out
    assert tomllib.loads(files["event.toml"])["time_limit"] >= 1


@needs("a C compiler")
def test_a_validator_is_built_with_its_header_and_gets_its_flags(imported, write, folder):
    imported(
        {
            "problem.yaml": "validation: custom\nvalidator_flags: 3",
            "output_validators/near/codes.h": "#include <stdio.h>\nenum { RIGHT = 42, WRONG };",
            "output_validators/near/near.c": """
                #include <stdlib.h>
                #include "codes.h"
                int main(int count, char **words) {
                    int wanted, got;
                    fscanf(fopen(words[2], "r"), "%d", &wanted);
                    scanf("%d", &got);
                    return abs(got - wanted) <= atoi(words[4]) ? RIGHT : WRONG;
                }
            """,
        }
    )
    for off, solved in [(3, True), (4, False)]:
        entry = write("a.py", SUM.replace("print(", f"print({off} + "))
        assert wintergames.judge("sums", entry, games=folder / "games").solved is solved


def test_latex_becomes_markdown_and_reads_nothing_outside(imported, write):
    write("private.tex", "hush")
    statement = r"""
        \problemname{Sums \& $x^2$}
        % hush
        \input{part} \input{../../private} \input{../data/secret/a/1.in} \unheardof{x}
        \includegraphics{art/sum} \includegraphics{../../private.tex}
        \section*{Input}
        $1 \le a_i \le 10^{9}$, $2\frac{a+b}{2}$, $2^{n+1}$, $-1 - x$
        and ``\texttt{no}''.\footnote{Or so.}
        \nextsample
        \begin{tabular}{ll} Group & Points \\ a & \multirow{2}{*}{5} \\ b & \\ \end{tabular}
    """
    others = {"part.tex": "Add them.", "art/sum.png": "png", "problem.de.tex": "hush"}
    files, left_out = imported(
        {TEX: statement, **{f"problem_statement/{name}": text for name, text in others.items()}}
    )
    readme = re.sub(" +", " ", files["README.md"])
    assert readme.startswith("# Sums & x²\n\nAdd them.")
    assert "## Input\n\n1 ≤ aᵢ ≤ 10⁹, 2 (a + b)/2, 2ⁿ⁺¹, −1 − x and “`no`”. (Or so.)" in readme
    assert (
        readme.index("```input\n1 2\n```") < readme.index("| b | 5 |") < readme.index("A. Author")
    )
    assert "](pictures/sum.png)" in readme and files["pictures/sum.png"] == "png"
    assert not any("hush" in text for text in files.values()) and "5 5" not in readme
    assert "../../private, which" in left_out and r"\unheardof" in left_out


def test_functions_in_a_formula_stand_apart(imported):
    files, _ = imported({TEX: r"$n \log_2 n + \gcd(a_l, b) \cdot \sqrt{x+1}$"})
    assert "n log₂ n + gcd(a_l, b) ⋅ √(x + 1)" in files["README.md"]


def test_markdown_keeps_its_pictures_and_gets_its_constants(imported):
    files, _ = imported(
        {
            "problem.yaml": NEW + "name: {no: Summer, en: Sums}\nconstants: {most: 99}",
            "statement/problem.en.md": '$n \\le {{most}}$ <img src="a.svg" alt="Two">',
            "statement/a.svg": "svg",
            TEX: None,
        }
    )
    assert files["README.md"].startswith("# Sums\n\nn ≤ 99 ![Two](pictures/a.svg)\n\n## Example")


def test_latex_that_cannot_be_read_is_kept_as_it_is(imported):
    files, left_out = imported({TEX: "Add.\n\\begin{itemize}\\item a\\end{center}"})
    assert "```latex\nAdd." in files["README.md"]
    assert re.search(r"line \d.*itemize", left_out)


def test_without_a_sample_it_says_which_case_it_shows(imported):
    files, left_out = imported({"data/sample/1.in": None, "data/sample/1.ans": None})
    assert files["example.in"] == files["secret/a/1.in"]
    assert "The secrecy of secret/a/1" in left_out


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "an interactive problem"),
        ({"problem.yaml": NEW + "type: [pass-fail, multi-pass]"}, "a multi-pass problem"),
        ({"graders/grader.py": ""}, "a grader of its own"),
        ({"problem.yaml": "validation: custom score"}, "a validator that gives scores"),
        ({"problem.yaml": "name: A\nlimits: [1"}, r"problem\.yaml, line 2"),
        ({"problem.yaml": "limits:\n  memory: lots"}, "line 2: `memory` takes a number"),
        ({"problem.yaml": "- a list"}, "no YAML of keys"),
        ({"problem.yaml": "validator_flags: float_tolerance"}, "float_tolerance takes a number"),
        ({"problem.yaml": "validation: custom"}, "there is no output validator"),
        ({"problem.yaml": NEW, "output_validator/v.py": "1 / 0"}, "validator is broken"),
        ({"problem.yaml": None}, "no problem.yaml"),
        ({"data/secret/b/2.ans": None}, r"2\.ans is missing"),
        ({"include/default/driver.py": ""}, "adds files to each program"),
        ({"data/testdata.yaml": "grader_flags: always_accept"}, "lets a program pass"),
        ({"problem.yaml": "type: scoring", "data/testdata.yaml": "reject_score: 1"}, "failed case"),
        (
            {
                "problem.yaml": NEW + "type: scoring",
                "data/secret/a/test_group.yaml": "max_score: 5",
            },
            "both groups and cases",
        ),
        (
            {
                "problem.yaml": "type: scoring\nvalidation: custom",
                "output_validators/v.py": WRITES_A_SCORE,
            },
            "gives scores",
        ),
        ({TEX: r"\input{problem.en}"}, "or itself"),
    ],
)
def test_it_refuses_by_name_and_writes_nothing(imported, folder, changes, said):
    with pytest.raises(InputError, match=said):
        imported(changes)
    assert not (folder / "games").exists()


def zipped(path, links):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in LEGACY.items():
            archive.writestr(f"sums/{name}", text)
        for name, target in links.items():
            link = zipfile.ZipInfo(f"sums/{name}")
            link.external_attr = stat.S_IFLNK << 16
            archive.writestr(link, target)


def test_a_zips_links_are_followed_only_inside_it(imported, folder):
    links = {
        "data/secret/c": "b",
        **{f"data/secret/b/3.{end}": f"../a/1.{end}" for end in ("in", "ans")},
    }
    zipped(folder / "sums.kpp", links)
    files, _ = imported({}, "sums.kpp")
    assert files["secret/c/3.in"] == files["secret/b/3.in"] == "5 5\n"
    zipped(folder / "out.zip", {"data/sample/2.in": "../../../../sums/problem.yaml"})
    with pytest.raises(InputError, match=r"2\.in is needed, and cannot be read"):
        open_package(folder / "out.zip", folder / "again")


@needs("symbolic links")
def test_a_folders_links_are_followed_only_inside_it(imported, write, folder):
    write("sums/problem_statement/real.png", "png")
    (folder / "sums/problem_statement/in.png").symlink_to("real.png")
    (folder / "sums/problem_statement/out.png").symlink_to(write("private.png", "hush"))
    (folder / "sums/problem_statement/ring").symlink_to("..")
    files, left_out = imported({TEX: r"\includegraphics{in} \includegraphics{out}"})
    assert [name for name in files if name.startswith("pictures/")] == ["pictures/in.png"]
    assert "out.png: It leads to no file in the package" in left_out


@needs("a sandbox")
def test_its_programs_run_in_the_sandbox_unless_told_otherwise(kit, write, folder):
    touching = f"open({str(folder / 'touched')!r}, 'w')\n{SUM}"
    for name, text in (LEGACY | {"submissions/accepted/a.py": touching}).items():
        write(f"sums/{name}", text)
    assert "0 model answers" in kit("import", "sums", "--games", "one").stdout
    assert not (folder / "touched").exists()
    assert "1 model answer" in kit("import", "sums", "--games", "two", "--no-sandbox").stdout


@needs("a sandbox")
@pytest.mark.parametrize("command", [["validate"], ["check"], ["judge", "sums", "mine.py"]])
def test_an_imported_events_programs_stay_in_the_sandbox(kit, folder, write, command):
    touch = f"import os\ntry: open({str(folder / 'touched')!r}, 'w')\nexcept OSError: pass\n"
    write("games/sums/README.md", "# Sums")
    write("games/sums/event.toml", 'imported = true\nvalidator = "validator/check.py"')
    write("games/sums/validator/check.py", touch + "os._exit(42)")
    write("games/sums/solutions/sum.py", touch + SUM)
    write("games/sums/example.in", "1 2\n")
    write("games/sums/example.out", "3\n")
    write("mine.py", SUM)
    arguments = [*command, "--games", "games", *(["--event", "sums"] if "check" in command else [])]
    kit(*arguments)
    assert wintergames.judge("sums", folder / "mine.py", games=folder / "games").solved
    assert not (folder / "touched").exists()
    kit(*arguments, "--no-sandbox")
    assert (folder / "touched").exists()
