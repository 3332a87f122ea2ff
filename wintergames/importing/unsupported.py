"""The parts of the format that the kit lacks. It refuses some, and notes that it drops others."""

import re

from wintergames.errors import InputError, listed
from wintergames.importing.package import Package
from wintergames.importing.submissions import EXPECTED

REFUSED_KINDS = {
    "interactive": "is an interactive problem",
    "multi-pass": "is a multi-pass problem",
    "submit-answer": "is a submit-answer problem",
    "score": "has a validator that gives scores",
}
REFUSED_FOLDERS = {
    "include": "adds files to each program, in include/",
    "static_validator": "has a static validator",
}
GIVES_A_SCORE = re.compile(rb"score(_multiplier)?\.txt|accept_with_score")
USED = {
    *("problem.yaml", "domjudge-problem.ini", ".timelimit", "statement/", "problem_statement/"),
    *("data/sample/", "data/secret/", "data/testdata.yaml", "data/test_group.yaml"),
    *("output_validator/", "output_validators/", "submissions/accepted/"),
    *(f"submissions/{folder}/" for folder in EXPECTED),
    *("problem.pdf", "problem.md"),
}


def _needs_domjudge(package: Package) -> bool:
    """Return whether the package names a script of its server, and brings no validator instead."""
    names_a_script = any(map(package.domjudge_setting, ("special_run", "special_compare")))
    return names_a_script and not any(name.startswith("output_validator") for name in package.files)


def _has_own_grader(package: Package) -> bool:
    names = (name for name in package.under("data") if name.endswith("/testdata.yaml"))
    gradings = (package.settings(name).values.get("grading") for name in names)
    return bool(package.under("graders")) or "custom" in gradings


def _validator_gives_scores(package: Package) -> bool:
    # Headers are skipped: a shared one can write a score, whether a validator uses that or not.
    names = (name for name in package.files if name.startswith("output_validator"))
    sources = (package.program(name) for name in names if not name.endswith((".h", ".hpp")))
    return any(map(GIVES_A_SCORE.search, sources))


def _refusal(package: Package) -> str:
    """Say what the package does that the kit cannot do exactly, if anything."""
    problem = package.problem
    kinds = [*problem.words("type"), *problem.words("validation")]
    for kind, refusal in REFUSED_KINDS.items():
        if kind in kinds:
            return refusal
    for folder, refusal in REFUSED_FOLDERS.items():
        if package.under(folder):
            return refusal
    if _needs_domjudge(package):
        return "names a script that only its DOMjudge server has"
    if _has_own_grader(package):
        return "has a grader of its own"
    if "scoring" in kinds:
        if any(problem.table(key).text("objective") == "min" for key in ("grading", "scoring")):
            return "asks for the lowest score"
        if _validator_gives_scores(package):
            return REFUSED_KINDS["score"]
    return ""


def refuse_unsupported(package: Package) -> None:
    """Raise InputError if the event could not give the verdicts that the format gives."""
    if refusal := _refusal(package):
        raise InputError(
            f"{package.place} {refusal}, which the kit cannot judge. Nothing was written."
        )


def note_unused_parts(package: Package) -> None:
    """Add to `package.left_out` the files, folders and settings that the event does not use."""
    tops = (re.match(r"((data|submissions)/)?[^/]*/?", name) for name in package.files)
    unused = sorted({top[0] for top in tops if top} - USED)
    if "attachments/" in unused:
        unused.remove("attachments/")
        package.left_out.append("attachments/: give them to entrants yourself.")
    if package.problem.words("languages") not in ([], ["all"]):
        package.left_out.append("The list of allowed languages: any language may enter.")
    if unused:
        package.left_out.append(f"What the kit has no use for: {listed(unused)}.")
