"""What the kit cannot judge faithfully, and the parts of a package that an event does without."""

import re

from wintergames.errors import InputError, listed
from wintergames.importing.package import Package
from wintergames.importing.submissions import EXPECTED

KINDS = {
    "interactive": "is an interactive problem",
    "multi-pass": "is a multi-pass problem",
    "submit-answer": "is a submit-answer problem",
    "score": "has a validator that gives scores",
}
GIVES_A_SCORE = re.compile(rb"score(_multiplier)?\.txt|accept_with_score")
USED = {
    *("problem.yaml", "domjudge-problem.ini", ".timelimit", "statement/", "problem_statement/"),
    *("data/sample/", "data/secret/", "data/testdata.yaml", "data/test_group.yaml"),
    *("output_validator/", "output_validators/", "submissions/accepted/"),
    *(f"submissions/{folder}/" for folder in EXPECTED),
    *("problem.pdf", "problem.md"),
}
PARTS = {
    "include": "adds files to each program, in include/",
    "static_validator": "has a static validator",
}


def _refusal(package: Package) -> str:
    """Say what the package does that the kit cannot do exactly, if anything."""
    kinds = [*package.problem.words("type"), *package.problem.words("validation")]
    for kind in (kind for kind in KINDS if kind in kinds):
        return KINDS[kind]
    for folder in filter(package.under, PARTS):
        return PARTS[folder]
    if any(map(package.domjudge_setting, ("special_run", "special_compare"))) and not any(
        name.startswith("output_validator") for name in package.files
    ):
        return "names a script that only its DOMjudge server has"
    groups = (name for name in package.under("data") if name.endswith("/testdata.yaml"))
    if package.under("graders") or any(
        package.settings(name).values.get("grading") == "custom" for name in groups
    ):
        return "has a grader of its own"
    if "scoring" not in kinds:
        return ""
    if any(package.problem.table(key).text("objective") == "min" for key in ("grading", "scoring")):
        return "asks for the lowest score"
    # A header that many validators share can write a score, whether they use that or not.
    names = (name for name in package.files if name.startswith("output_validator"))
    sources = (package.program(name) for name in names if not name.endswith((".h", ".hpp")))
    return KINDS["score"] if any(map(GIVES_A_SCORE.search, sources)) else ""


def refuse_the_unfaithful(package: Package) -> None:
    if refusal := _refusal(package):
        raise InputError(
            f"{package.place} {refusal}, which the kit cannot judge. Nothing was written."
        )


def note_unused_parts(package: Package) -> None:
    tops = (re.match(r"((data|submissions)/)?[^/]*/?", name) for name in package.files)
    unused = sorted({top[0] for top in tops if top} - USED)
    if "attachments/" in unused:
        unused.remove("attachments/")
        package.left_out.append("attachments/: give them to entrants yourself.")
    if package.problem.words("languages") not in ([], ["all"]):
        package.left_out.append("The list of allowed languages: any language may enter.")
    if unused:
        package.left_out.append(f"What the kit has no use for: {listed(unused)}.")
