"""`setup` and `doctor`."""

import shutil
from collections.abc import Sequence
from contextlib import closing

from wintergames import places
from wintergames.catalog.event import all_events
from wintergames.catalog.fixtures import stored_cases
from wintergames.errors import ExitCode
from wintergames.judging.checking import trials_for
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import exit_code
from wintergames.languages.language import all_languages, select_languages
from wintergames.reports.console import print_line, print_status
from wintergames.reports.terminal import show_obstacles
from wintergames.running.runner import Runner
from wintergames.toolchain import runtimes


def setup(langs: Sequence[str], settings: Settings) -> ExitCode:
    languages = select_languages(langs)
    trials = trials_for({event: stored_cases(event) for event in all_events()}, languages)
    with Judge(settings, print_status) as judge:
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


def doctor() -> ExitCode:
    code = ExitCode.PASSED
    with closing(Runner()) as runner:
        for language in all_languages():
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
