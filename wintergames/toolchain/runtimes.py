"""Find a language's runtime, or install it into the user's cache."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from wintergames import places
from wintergames.errors import UnavailableError
from wintergames.languages.language import Language, Runtime
from wintergames.running.outcome import Command
from wintergames.running.runner import Runner

OFFLINE = "WINTERGAMES_OFFLINE"
COMPLETE = ".complete"


def offline_by_default() -> bool:
    return os.environ.get(OFFLINE, "") not in ("", "0")


def prefix_of(language: Language) -> Path:
    return places.cache() / "runtimes" / language.id


def candidates(language: Language) -> Iterator[Path]:
    """Executables that might do: the user's own first, then ours."""
    if found := shutil.which(language.executable, path=language.search_path()):
        yield Path(found).absolute()
    if language.package and (prefix_of(language) / COMPLETE).exists():
        yield prefix_of(language) / language.package.folder / language.executable


def find_runtime(language: Language, runner: Runner) -> Runtime | None:
    for executable in candidates(language):
        try:
            asked = Command([str(executable), *language.version_flags], language.env)
            outcome = runner.tool(asked, seconds=60)
        except UnavailableError:
            continue
        printed = outcome.stdout.decode(errors="replace").strip()
        if outcome.status == 0 and (runtime := language.recognise(executable, printed)):
            return runtime
    return None


def remedy(language: Language) -> str:
    prefix = prefix_of(language)
    setup = f"run `{places.command('setup', '--lang', language.id)}`"
    if (prefix / COMPLETE).exists():
        setup = f"delete the broken {prefix} and {setup}"
    return f"Put {language.requirement} on PATH, or {setup}."


def install_runtime(language: Language, runner: Runner, *, offline: bool) -> Runtime:
    cause = "downloads are forbidden" if offline else "it cannot be downloaded"
    if language.package and not offline:
        installer = subprocess.run(
            [
                *(sys.executable, "-m", "wintergames.toolchain.conda"),
                *(language.title, language.package.spec, prefix_of(language)),
            ],
            cwd=places.PACKAGE.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )
        if runtime := find_runtime(language, runner):
            return runtime
        cause = f"the install failed ({installer.stdout.strip() or 'the runtime does not start'})"
    raise UnavailableError(f"{language.title} was not found, and {cause}. {remedy(language)}")
