"""An imported problem gives the verdict and the score that the Kattis format gives."""

import os
import tomllib

import pytest
import tomli_w

from wintergames.catalog.event import load_event
from wintergames.grading.scoring import scored
from wintergames.grading.standings import Mark, rounded
from wintergames.importing.cases import PackageData
from wintergames.importing.opening import open_package
from wintergames.importing.scoring import scoring_keys
from wintergames.judging.default_validator import DefaultValidator

ABSOLUTE, RELATIVE = "float_absolute_tolerance 0.01", "float_relative_tolerance 0.01"
SPACE = "space_change_sensitive"


@pytest.mark.parametrize(
    ("flags", "answer", "output", "passes"),
    [
        ("", "Yes 1\n", "\f yES\n\n1", True),
        ("", "É", "é", False),
        ("", "a b", "a\u00a0b", False),
        ("", "1", "1.0", False),
        ("", "1", "1 1", False),
        ("case_sensitive", "Yes", "yes", False),
        (SPACE, "a b\n", "A b\n", True),
        (SPACE, "a b\n", "a b", False),
        (SPACE, "a b\n", "a b \n", False),
        (SPACE, "a\n", "a\r\n", os.name == "nt"),
        (ABSOLUTE, "1000", "1005", False),
        (RELATIVE, "1000", "1005", True),
        (RELATIVE, "0.001", "0.002", False),
        ("float_tolerance 0.01", "0.001 1000", "0.002 1005", True),
        (ABSOLUTE, "5 .5 +1E2", "5. 0.5 100", True),
        (ABSOLUTE, "x=0.5", "x=0.5001", False),
        (ABSOLUTE, "10", "1_0", False),
        (ABSOLUTE, "inf nan", "INF NaN", True),
        (ABSOLUTE, "1", "nan", False),
        ("float_tolerance 0", "1", "1.0", True),
    ],
)
def test_the_default_validator(flags, answer, output, passes):
    difference = DefaultValidator.with_flags(flags.split()).difference(answer, output)
    assert (difference is None) == passes


LEGACY = {"problem.yaml": "type: scoring"}
NEW = {"problem.yaml": "type: scoring\nproblem_format_version: 2025-09"}
DRAFT = {"problem.yaml": "type: scoring\nproblem_format_version: 2023-07-draft"}
GROUPED = ["sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/b/3"]
MIXED = [*(f"secret/{n}" for n in range(7)), *(f"secret/big/{n}" for n in range(3))]


def legacy(root, secret, a="accept_score: 30\ngrader_flags: min", sample="accept_score: 0"):
    b = "accept_score: 60\ngrader_flags: min"
    folders = {".": root, "secret": secret, "secret/a": a, "secret/b": b, "sample": sample}
    return LEGACY | {os.path.normpath(f"data/{f}/testdata.yaml"): s for f, s in folders.items()}


def new(a, b, secret=""):
    folders = {"secret": secret, "secret/a": a, "secret/b": b}
    return NEW | {f"data/{name}/test_group.yaml": text for name, text in folders.items()}


GO_ON = "on_reject: continue\ngrader_flags: "
OLYMPIAD = legacy(GO_ON + "ignore_sample", GO_ON + "first_error accept_if_any_accepted")
PAID_SAMPLE = legacy(GO_ON + "always_accept", GO_ON + "always_accept", sample="accept_score: 10")
IN_ORDER = "on_reject: break\naccept_score: 15\ngrader_flags: always_accept"
BY_CASE = "max_score: 70\nscore_aggregation: sum"


@pytest.mark.parametrize(
    ("files", "cases", "failing", "points"),
    [
        (NEW, MIXED, MIXED[:7], 30),
        (NEW, MIXED, ["secret/big/0"], 90),
        (new("max_score: 30", "max_score: 70"), GROUPED, ["sample/1"], 100),
        (new("max_score: 30", "max_score: 70"), GROUPED, ["secret/a/2"], 70),
        (new("max_score: 30", BY_CASE), GROUPED, ["secret/b/2"], 76.67),
        (new("max_score: 30", BY_CASE), GROUPED, [], 100),
        (new("max_score: 30", "max_score: 70\nrequire_pass: secret/a"), GROUPED, ["secret/a/1"], 0),
        (new("max_score: 30", BY_CASE, "require_pass: sample"), GROUPED, ["sample/1"], 0),
        (new("max_score: 30", BY_CASE, "score_aggregation: min"), GROUPED, ["secret/b/1"], 30),
        (new("max_score: 3", "max_score: 7", "score_aggregation: pass-fail"), GROUPED, [], 100),
        (DRAFT, GROUPED, ["secret/b/1"], 50),
        (OLYMPIAD, GROUPED, ["sample/1", "secret/a/1"], 60),
        (PAID_SAMPLE, GROUPED, [], 100),
        (PAID_SAMPLE, GROUPED, ["secret/b/3"], 40),
        (legacy("", ""), GROUPED, ["secret/b/3"], 0),
        (legacy("grader_flags: always_accept", ""), GROUPED, ["secret/a/1"], 0),
        (legacy("grader_flags: always_accept", ""), GROUPED, ["secret/b/1"], 30),
        (legacy(GO_ON + "always_accept", "", IN_ORDER), GROUPED, ["secret/a/2"], 75),
        (legacy(GO_ON + "always_accept", "", IN_ORDER), GROUPED, ["secret/a/1"], 60),
        (legacy(GO_ON + "ignore_sample", GO_ON + "always_accept max"), GROUPED, [], 60),
        (legacy(GO_ON + "ignore_sample", GO_ON + "always_accept avg"), GROUPED, ["secret/a/1"], 30),
    ],
)
def test_a_score(write, folder, files, cases, failing, points):
    data = {f"data/{name}.{end}": "1" for name in cases for end in ("in", "ans")}
    for name, text in (files | data).items():
        write(f"package/{name}", text)
    package = open_package(folder / "package", folder)
    manifest = tomli_w.dumps(scoring_keys(package, PackageData(package)))
    write("event/README.md", "# Event")
    event = load_event(write("event/event.toml", manifest).parent, {})
    passes = {name: name not in failing for name in cases}
    mark = Mark("", "", passes=passes, results=[{"verdict": "crash"} for _ in failing])
    for partial in (False, True):
        assert rounded(scored(mark, event, partial=partial).points) == points
    assert failing or tomllib.loads(manifest)["points"] == points
