"""What the kit cannot judge faithfully, and the parts of a package that an event does without."""

import re

from wintergames.errors import InputError, listed
from wintergames.importing.package import Package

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
}
CHANGES_VERDICTS = {
    "include/": "programs are judged without these files",
    "static_validator/": "no source is checked",
    "attachments/": "give them to entrants yourself",
}


def _obstacle(package: Package) -> str:
    kinds = [*package.problem.words("type"), *package.problem.words("validation")]
    for kind in (kind for kind in KINDS if kind in kinds):
        return KINDS[kind]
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
    return (
        KINDS["score"] if not package.is_legacy and any(map(GIVES_A_SCORE.search, sources)) else ""
    )


def refuse_the_unfaithful(package: Package) -> None:
    if obstacle := _obstacle(package):
        raise InputError(
            f"{package.place} {obstacle}, which the kit cannot judge. Nothing was written."
        )


def note_unused_parts(package: Package) -> None:
    tops = (re.match(r"((data|submissions)/)?[^/]*/?", name) for name in package.files)
    unused = sorted({top[0] for top in tops if top} - USED)
    package.left_out += [f"{top}: {why}." for top, why in CHANGES_VERDICTS.items() if top in unused]
    if package.problem.words("languages") not in ([], ["all"]):
        package.left_out.append("The list of allowed languages: any language may enter.")
    if others := [top for top in unused if top not in CHANGES_VERDICTS]:
        package.left_out.append(f"What the kit has no use for: {listed(others)}.")
