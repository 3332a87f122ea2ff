"""The commands that prepare and examine this machine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wintergames.cli.declaring import Names, command
from wintergames.errors import ExitCode, UnavailableError

if TYPE_CHECKING:
    from wintergames.cli.kit import Kit


@command("games offline no_sandbox")
def setup(kit: Kit, lang: Names = ()) -> int:
    """Install the missing runtimes and build the programs, ahead of time."""
    from wintergames.judging.checking import plan_check, setup_errors
    from wintergames.judging.results import exit_code
    from wintergames.reports.console import print_line
    from wintergames.reports.verdicts import show_problems

    plan, code = plan_check(kit.select(), kit.languages, lang), ExitCode.PASSED
    with kit.judge() as judge:
        models = [model for some in plan.build(judge).values() for model in some]
        errors = setup_errors(models)
        needed = {model.program.language for model in models} | set(map(kit.languages.find, lang))
        needed -= {result.program.language for result in errors}
        for language in (each for each in kit.languages if each in needed):
            try:
                version = judge.toolchain.runtime(language).version
            except UnavailableError as error:
                print_line(f"✗ {error}", "yellow")
                code = ExitCode.NOT_RUN
            else:
                print_line(f"✓ {language.title} is ready{version and f' ({version})'}.", "green")
    show_problems(errors)
    return exit_code(errors) or code


@command("games")
def doctor(kit: Kit) -> int:
    """Try each language and the sandbox, and say how to mend what fails."""
    from wintergames.cli.doctor import examine_machine

    return examine_machine(kit)
