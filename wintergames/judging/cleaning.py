"""Turn what a user typed or saved into the statement's form, once, for every language.

The work is done by `python/common`, which knows the built-in events only.
"""

import sys
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Case, File
from wintergames.catalog.event import Event
from wintergames.errors import ExitCode, InputError, KitError
from wintergames.execution.spec import Limits
from wintergames.judging.judge import Judge
from wintergames.judging.results import Trial
from wintergames.toolchain.program import Program

RUN = (
    "import runpy, sys; sys.path[0] = sys.argv.pop(1); runpy.run_module('common', None, '__main__')"
)
ROOMY = Limits(seconds=300, output_mb=256, memory_mb=4096, disk_mb=512, files=100_000)
"""For a user's own data, which may be far larger than any case."""


def cleaned(judge: Judge, event: Event, case: Case, *, exact: bool) -> tuple[Case, str]:
    """The clean case, and any note on how the input was read.

    With `exact`, what cannot be put in the statement's form is refused, even if the Python
    solution would cope with it.
    """
    if not event.built_in:
        return case, ""
    common = places.CONTENT / "python/common"
    template = (sys.executable, "-X", "utf8", "-c", RUN, str(common.parent))
    trial = Trial(event, case, Program(common / "__main__.py", None, template))
    result = judge.execute(trial, ROOMY, [event.id, "--exact" if exact else "--copy"])
    if result.status == ExitCode.BAD_INPUT:
        raise InputError(result.stderr.strip())
    if not (result.passed and result.answer):
        raise KitError(f"The input could not be read. {result.reason} {result.stderr}".strip())
    files = dict(case.files)
    for name, data in result.answer.written.items():
        if data is None:
            del files[name]
        else:
            files[name] = replace(files.get(name, File(data)), data=data)
    return replace(case, text=result.answer.text, files=files), result.stderr
