"""The kit, for Python programs. Nothing here prints, and nothing records progress."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.catalog import Catalog, Games, PathLike
from wintergames.errors import InputError, KitError
from wintergames.execution.spec import Limits, Settings
from wintergames.judging.checking import plan_check, run_check
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Verdict, smallest_failure
from wintergames.languages.lookup import Languages
from wintergames.languages.program import user_program

__all__ = ["Catalog", "Grade", "KitError", "Result", "Verdict", "check", "judge"]

Names = str | Iterable[str]


def _names(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _settings(catalog: Catalog, time_limit: float | None, **switches: bool) -> Settings:
    limits = Limits() if time_limit is None else Limits(time_limit)
    settings = Settings(limits=limits, overrides_time=time_limit is not None, quiet=True)
    return replace(settings, hidden=tuple(catalog.folders), **switches)  # type: ignore[arg-type]


def judge(
    event: str,
    path: PathLike,
    *,
    games: Games = None,
    command: str = "",
    cases: Names = (),
    original: bool = False,
    seed: int = 0,
    time_limit: float | None = None,
    sandbox: bool = False,
    offline: bool = False,
    no_sandbox: bool = False,
) -> Grade:
    """Judge the program in a file, as the `judge` command does.

    Raises KitError if there is no such event, case or file. A wrong program raises nothing.
    """
    catalog = Catalog(games)
    languages = Languages(catalog.folders)
    found, program = catalog.find(event), user_program(Path(path), command, languages)
    scope = Scope(seed, _names(cases), original)
    settings = _settings(
        catalog, time_limit, offline=offline, sandbox=sandbox, no_sandbox=no_sandbox
    )
    with Judge(settings, languages) as the_judge:
        return Evaluation(the_judge, found, program, scope).run().without_secrets()


def check(
    events: Names = (),
    languages: Names = (),
    *,
    games: Games = None,
    cases: Names = (),
    time_limit: float | None = None,
    offline: bool = False,
    no_sandbox: bool = False,
) -> Grade:
    """Run the model answers on the stored cases, as the `check` command does.

    Raises KitError if one of the events is unknown or broken.
    """
    catalog, names = Catalog(games), _names(events)
    known = Languages(catalog.folders)
    plan = plan_check(catalog.select(names), known, _names(languages), _names(cases))
    if broken := plan.broken + ([] if names else list(catalog.broken.values())):
        raise InputError("\n".join(broken))
    settings = _settings(catalog, time_limit, offline=offline, no_sandbox=no_sandbox)
    with Judge(settings, known) as the_judge:
        results = run_check(the_judge, plan, plan.build(the_judge))
    return Grade(results, failure=smallest_failure(r for r in results if not r.case.secret))
