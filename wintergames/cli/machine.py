"""`setup` and `doctor`."""

import shutil
from collections.abc import Sequence
from contextlib import closing

from wintergames import places
from wintergames.cli.kit import Kit
from wintergames.errors import ExitCode
from wintergames.judging.checking import plan_check
from wintergames.judging.judge import Settings
from wintergames.judging.results import exit_code
from wintergames.reports.console import print_line
from wintergames.reports.verdicts import show_obstacles
from wintergames.running.runner import Runner
from wintergames.toolchain import runtimes


def setup(kit: Kit, langs: Sequence[str], settings: Settings) -> ExitCode:
    languages = [kit.languages.find(name) for name in langs] or kit.languages.with_references
    trials = plan_check(kit.select(), kit.languages, langs).trials
    with kit.judge(settings) as judge:
        judge.prepare(trials)
        obstacles = judge.obstacles(trials)
        for language in languages:
            if all(result.program.language is not language for result in obstacles):
                print_line(
                    f"✓ {language.title} is ready ({judge.toolbox.runtime(language).version}).",
                    "green",
                )
    show_obstacles(obstacles)
    return exit_code(obstacles)


def doctor(kit: Kit) -> ExitCode:
    code = ExitCode.PASSED
    with closing(Runner()) as runner:
        for language in kit.languages.with_references:
            if runtime := runtimes.find_runtime(language, runner):
                print_line(
                    f"✓ {language.title:11} {runtime.version:10} {runtime.executable}", "green"
                )
                continue
            unfit = shutil.which(language.executable)
            found = f"{unfit} is not {language.requirement}" if unfit else "not found"
            print_line(f"✗ {language.title:11} {found}. {runtimes.remedy(language)}", "yellow")
            code = ExitCode.NOT_RUN
    downloads = "forbidden" if runtimes.offline_by_default() else "allowed"
    print_line(f"\nRuntimes and builds are cached in {places.cache()}, which is safe to delete.")
    print_line(f"Downloads are {downloads} ({runtimes.OFFLINE}=1 forbids them).")
    return code
