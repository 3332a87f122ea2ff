"""Turn what a user typed or saved into the statement's form, once, for every language.

The work is done by `python/common`, which knows the built-in events only.
"""

from dataclasses import replace

from wintergames.catalog.case import Case, File
from wintergames.catalog.event import Event
from wintergames.errors import ExitCode, InputError, KitError
from wintergames.judging.judge import Judge
from wintergames.languages.python import LANGUAGE as PYTHON
from wintergames.running.outcome import Limits

ROOMY = Limits(seconds=300, output_mb=256, memory_mb=4096, disk_mb=512, files=100_000)
"""For a user's own data, which may be far larger than any case."""


def cleaned(judge: Judge, event: Event, case: Case, *, exact: bool) -> tuple[Case, str]:
    """The clean case, and any note on how the input was read.

    With `exact`, what cannot be put in the statement's form is refused, even if the Python
    solution would cope with it.
    """
    if not event.built_in:
        return case, ""
    python = judge.toolbox.runtime(PYTHON)
    command = python.command(
        "-X", "utf8", "-m", "common", event.id, "--exact" if exact else "--copy"
    )
    outcome = judge.runner.fresh(command, case, replace(event.folder, writes=True), ROOMY)
    if outcome.status == ExitCode.BAD_INPUT:
        raise InputError(outcome.stderr.strip())
    if outcome.status != 0:
        cause = ROOMY.describe(outcome.exceeded) if outcome.exceeded else outcome.stderr.strip()
        raise KitError(f"The input could not be read. {cause}")
    files = dict(case.files)
    for name, data in outcome.written.items():
        if data is None:
            del files[name]
        else:
            files[name] = replace(files.get(name, File(data)), data=data)
    return replace(case, text=outcome.stdout.decode(), files=files), outcome.stderr
