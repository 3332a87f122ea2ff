"""Find a language's runtime, or install it into the user's cache."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from wintergames import places
from wintergames.errors import UnavailableError
from wintergames.languages.language import Language, Runtime
from wintergames.running.outcome import Command
from wintergames.running.runner import Runner
from wintergames.toolchain.installations import beyond_system, installation

OFFLINE = "WINTERGAMES_OFFLINE"
COMPLETE = ".complete"


def offline_by_default() -> bool:
    return os.environ.get(OFFLINE, "") not in ("", "0")


def prefix_of(language: Language) -> Path:
    return places.cache() / "runtimes" / language.runtime_id


def can_be_installed(language: Language) -> bool:
    here = f"{platform.system()} {platform.machine()}"
    return language.package is not None and here not in language.package.not_on


def candidates(language: Language) -> Iterator[Path]:
    """Executables that might do: the user's own first, then ours."""
    if found := shutil.which(language.executable, path=language.search_path()):
        yield Path(found).absolute()
    if language.package and (prefix_of(language) / COMPLETE).exists():
        yield prefix_of(language) / language.package.folder / language.executable


def _identity(executable: Path) -> str:
    status = executable.stat()
    return f"{executable.resolve()} {status.st_size} {status.st_mtime_ns}"


def _memo(language: Language, executable: Path) -> Path:
    """Where the cache keeps what this very executable printed when it proved suitable."""
    question = repr((language.id, _identity(executable), list(language.version_flags)))
    return places.cache() / "recognised" / hashlib.sha256(question.encode()).hexdigest()[:24]


def _remembered(language: Language, executable: Path) -> Runtime | None:
    with suppress(OSError, ValueError, TypeError):
        printed, real = json.loads(_memo(language, executable).read_bytes())
        runtime = language.recognise(executable, printed)
        if runtime and _identity(runtime.executable) == real:  # It may be behind a wrapper.
            return runtime
    return None


def _output(command: Command, runner: Runner) -> str | None:
    try:
        outcome = runner.tool(command, seconds=60)
    except UnavailableError:
        return None
    return outcome.stdout.decode(errors="replace").strip() if outcome.status == 0 else None


def _probed(language: Language, executable: Path, runner: Runner) -> Runtime | None:
    question = Command([str(executable), *language.version_flags], language.env)
    printed = _output(question, runner) if language.version_flags else ""
    runtime = None if printed is None else language.recognise(executable, printed)
    if runtime and (test := language.self_test(runtime)) and _output(test, runner) is None:
        runtime = None
    with suppress(OSError):  # Without the memo, the next command asks again.
        memo = _memo(language, executable)
        memo.unlink(missing_ok=True)
        if runtime:
            memo.parent.mkdir(parents=True, exist_ok=True)
            memo.write_text(json.dumps([printed, _identity(runtime.executable)]))
    return runtime


def _with_reads(runtime: Runtime) -> Runtime:
    reads = runtime.reads or [*installation(runtime.executable), *runtime.folders.values()]
    outermost = [path for path in reads if not set(path.parents).intersection(reads)]
    return replace(runtime, reads=beyond_system(outermost))


def find_runtime(language: Language, runner: Runner, *, afresh: bool = False) -> Runtime | None:
    """Afresh, a runtime is tried again even though it has not changed since it last worked."""
    for executable in candidates(language):
        known = None if afresh else _remembered(language, executable)
        if runtime := known or _probed(language, executable, runner):
            return _with_reads(runtime)
    return None


def remedy(language: Language) -> str:
    if not can_be_installed(language):
        return f"Put {language.requirement} on PATH. {language.how_to_install}".strip()
    prefix = prefix_of(language)
    setup = f"run `{places.command('setup', '--lang', language.id)}`"
    if (prefix / COMPLETE).exists():
        setup = f"delete the broken {prefix} and {setup}"
    return f"Put {language.requirement} on PATH, or {setup}."


def download(title: str, spec: str, prefix: Path, *, quiet: bool) -> str:
    """Install a package from conda-forge. Gives what went wrong, if anything did."""
    installer = subprocess.run(
        [sys.executable, "-m", "wintergames.toolchain.conda", title, spec, prefix],
        cwd=places.PACKAGE.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        text=True,
    )
    return installer.stdout.strip()


def install_runtime(language: Language, runner: Runner, *, offline: bool, quiet: bool) -> Runtime:
    if not (language.package and can_be_installed(language)):
        cause = "it cannot be downloaded"
    elif offline:
        cause = "downloads are forbidden"
    else:
        fault = download(language.title, language.package.spec, prefix_of(language), quiet=quiet)
        if runtime := find_runtime(language, runner):
            return runtime
        cause = f"the install failed ({fault or 'the runtime does not start'})"
    raise UnavailableError(f"{language.title} was not found, and {cause}. {remedy(language)}")
