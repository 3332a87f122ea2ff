"""`setup` and `doctor`."""

from collections.abc import Sequence

from wintergames import places
from wintergames.cli.arguments import Kit
from wintergames.errors import ExitCode, UnavailableError
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import OFFLINE
from wintergames.judging.checking import plan_check
from wintergames.judging.judge import Judge
from wintergames.judging.results import exit_code
from wintergames.languages.language import Language
from wintergames.reports.console import print_line
from wintergames.reports.verdicts import show_obstacles
from wintergames.toolchain import runtimes


def _is_ready(judge: Judge, language: Language) -> bool:
    """Find or install the runtime, and say how that went."""
    try:
        version = judge.runtime(language).version
    except UnavailableError as error:
        print_line(f"✗ {error}", "yellow")
        return False
    print_line(f"✓ {language.title} is ready{f' ({version})' if version else ''}.", "green")
    return True


def setup(kit: Kit, langs: Sequence[str]) -> ExitCode:
    trials = plan_check(kit.select(), kit.languages, langs).trials
    needed = {trial.program.language for trial in trials} | set(map(kit.languages.find, langs))
    with kit.judge() as judge, judge.prepared(trials):
        obstacles = judge.obstacles(trials)
        needed -= {result.program.language for result in obstacles}
        ready = [_is_ready(judge, language) for language in kit.languages if language in needed]
    show_obstacles(obstacles)
    return exit_code(obstacles) or (ExitCode.PASSED if all(ready) else ExitCode.NOT_RUN)


def _examine(language: Language, judge: Judge, *, needed: bool) -> bool:
    if runtime := judge.try_runtime(language):
        print_line(f"✓ {language.title:11} {runtime.version:10} {runtime.executable}", "green")
        return True
    unfit = SYSTEM.find_program(language.executable)
    found = f"{unfit} is not {language.requirement}" if unfit else "not found"
    mark, style = ("✗", "yellow") if needed else ("-", "")
    print_line(f"{mark} {language.title:11} {found}. {runtimes.remedy(language)}", style)
    return False


def doctor(kit: Kit) -> ExitCode:
    needed = kit.languages.with_references
    with kit.judge() as judge:
        found = [_examine(language, judge, needed=True) for language in needed]
        print_line("\nOptional, for your own programs:")
        for language in kit.languages:
            if language not in needed:
                _examine(language, judge, needed=False)
    downloads = "allowed" if kit.settings.may_download else "forbidden"
    print_line(f"\nRuntimes and builds are cached in {places.cache()}, which is safe to delete.")
    print_line(f"Downloads are {downloads} ({OFFLINE}=1 forbids them).")
    return ExitCode.PASSED if all(found) else ExitCode.NOT_RUN
