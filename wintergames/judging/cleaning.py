"""Put what a user typed or saved into the form that a built-in event's statement gives."""

import sys
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Case, File
from wintergames.catalog.event import Event
from wintergames.errors import ExitCode, InputError, KitError
from wintergames.execution.spec import Limits
from wintergames.judging.endings import ending
from wintergames.judging.judge import Judge
from wintergames.languages.program import Program

START_CLEANER = (
    "import runpy, sys; sys.path[0] = sys.argv.pop(1); runpy.run_module('common', None, '__main__')"
)
ROOMY = Limits(seconds=300, output_mb=256, memory_mb=4096, disk_mb=512, files=100_000)
"""The limits for a user's own data, which may be far larger than any case."""


def cleaned(judge: Judge, event: Event, case: Case, *, if_inexact: str) -> tuple[Case, str]:
    """Run `python/common` on the case. Returns the clean case, and any note on how it was read.

    Input that has no equal in the statement's form is refused with the advice `if_inexact`. With
    no advice it is let through, for the Python solution, which copes with it.
    """
    if not event.has_cleaner:
        return case, ""
    common = places.CONTENT / "python/common"
    template = (sys.executable, "-X", "utf8", "-c", START_CLEANER, str(common.parent))
    cleaner = judge.toolchain.runnable(
        event, Program(common / "__main__.py", None, template), ROOMY
    )
    flags = ("--exact", "--advice", if_inexact) if if_inexact else ("--copy",)
    result = ending(
        cleaner, replace(case, arguments=(event.id, *flags), exit_code=0), keep_files=True
    )
    if result.status == ExitCode.BAD_INPUT:
        raise InputError(result.stderr.strip())
    if not (result.passed and result.answer):
        raise KitError(f"The input could not be read. {result.reason} {result.stderr}".strip())
    files = dict(case.files)
    for name, data in result.answer.files.items():
        if data is None:
            del files[name]
        else:
            files[name] = replace(files.get(name, File(data)), data=data)
    return replace(case, text=result.answer.text, files=files), result.stderr
