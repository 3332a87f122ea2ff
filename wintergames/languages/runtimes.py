"""Find a language's runtime, or install it into the user's cache."""

import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from wintergames import cache, places
from wintergames.errors import InternalError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command, Settings, make_spec, tool_limits
from wintergames.languages.language import Language, Runtime

COMPLETE = ".complete"
SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc")


def prefix_of(language: Language) -> Path:
    return places.cache() / "runtimes" / language.runtime_provider.id


def can_be_installed(language: Language) -> bool:
    here = {platform.system(), f"{platform.system()} {platform.machine()}"}
    package = language.runtime_provider.package
    return package is not None and here.isdisjoint(package.not_on)


def candidates(language: Language) -> Iterator[Path]:
    """Yield the executables that might be the runtime: the user's first, and then the kit's."""
    if found := SYSTEM.find_program(language.executable, path=language.search_path()):
        yield Path(found).absolute()
    if language.package and (prefix_of(language) / COMPLETE).exists():
        for folder in (language.package.folder, *SYSTEM.conda_folders):
            if found := SYSTEM.find_program(
                str(prefix_of(language) / folder / language.executable)
            ):
                yield Path(found)


def _stamp(executable: Path) -> str:
    return f"{executable.resolve()} {cache.stamp(executable)}"


def _probed(language: Language, executable: Path, executor: Executor) -> tuple[str, str]:
    """Try `executable`, and return its version output and the stamp of the program behind it.

    Raises UnavailableError if it is not a working runtime for `language`.
    """

    def output(command: Command) -> str:
        outcome = executor.run(make_spec(command, tool_limits(60)))
        if outcome.status != 0:
            raise UnavailableError(outcome.printed)
        return outcome.stdout.decode(errors="replace").replace("\r\n", "\n").strip()

    question = Command([str(executable), *language.version_flags], language.env)
    printed = output(question) if language.version_flags else ""
    if not (runtime := language.recognise(executable, printed)):
        raise UnavailableError(printed)
    if test := language.self_test(runtime):
        output(test)
    return printed, _stamp(runtime.executable)


def find_runtime(language: Language, executor: Executor, *, anew: bool = False) -> Runtime | None:
    """Return a runtime that works. The cache remembers each trial, unless `anew` is set."""
    language = language.runtime_provider
    for executable in candidates(language):
        for again in (anew, True):  # Retry uncached, as a wrapper's target may have changed.
            with suppress(OSError):
                question = (language.id, _stamp(executable), list(language.version_flags))
                try:
                    probe = partial(_probed, language, executable, executor)
                    printed, stamp = cache.value([ascii(question).encode()], probe, anew=again)
                except InternalError:  # The kit's own failure says nothing about the runtime.
                    raise
                except UnavailableError:
                    break
                runtime = language.recognise(executable, printed)
                if runtime and _stamp(runtime.executable) == stamp:
                    return _with_reads(runtime)
    return None


def _with_reads(runtime: Runtime) -> Runtime:
    """Return `runtime` with the paths that a sandbox must show for it."""
    reads = runtime.reads or [*installation(runtime.executable), *runtime.folders.values()]
    outermost = [path for path in reads if not set(path.parents).intersection(reads)]
    return replace(runtime, reads=_beyond_system(outermost))


def _beyond_system(paths: list[Path]) -> list[Path]:
    return [
        path for path in dict.fromkeys(paths) if not any(map(path.is_relative_to, SYSTEM_FOLDERS))
    ]


def installation(executable: Path) -> list[Path]:
    """Return the paths that a sandbox must show for `executable` to run.

    That is the folder where it is installed, or only the file if that folder also holds private
    files, as a home folder does.
    """
    real = executable.resolve()
    usual = real.parents[1] if real.parent.name == "bin" else real.parent
    # The libraries of a conda environment lie anywhere in it.
    root = next((folder for folder in real.parents if (folder / "conda-meta").is_dir()), usual)
    private = (Path.home() / ".local/share", Path.cwd(), places.CONTENT, places.cache())
    if any(path.resolve().is_relative_to(root) for path in private):
        root = real
    return _beyond_system([root] if executable.is_relative_to(root) else [root, executable])


def interpreter_files(shebang: list[str]) -> list[Path]:
    """Return the paths that a sandbox must show for the interpreter in `shebang`.

    A program's author wrote that line, so it can expose only a program that is on PATH.
    """
    words = [word for word in " ".join(shebang).split() if word[0] != "-" and "=" not in word]
    names = [Path(word).name for word in words[:2] if Path(word).name != "env"]
    found = SYSTEM.find_program(names[0]) if names else None
    return installation(Path(found)) if found else []


def remedy(language: Language) -> str:
    """Say how to get the language's runtime."""
    setup = f"run `{places.command('setup', '--lang', language.id)}`"
    language = language.runtime_provider
    if not can_be_installed(language):
        return f"Put {language.requirement} on PATH. {language.how_to_install}".strip()
    prefix = prefix_of(language)
    if (prefix / COMPLETE).exists():
        setup = f"delete the broken {prefix} and {setup}"
    return f"Put {language.requirement} on PATH, or {setup}. {language.look_alike()}".strip()


def download(title: str, spec: str, prefix: Path, settings: Settings) -> str:
    """Install a package from conda-forge, and return the cause to report if it is still missing."""
    if not settings.may_download:
        return "downloads are forbidden"
    installer = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "wintergames.languages.conda", title, spec, prefix],
        cwd=places.PACKAGE.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if settings.quiet else None,
        encoding="utf-8",
    )
    return f"the install failed ({installer.stdout.strip() or 'the runtime does not start'})"


def find_or_install(
    language: Language, executor: Executor, settings: Settings, notify: Callable[[str], None]
) -> Runtime:
    """Return the language's runtime, downloading it if need be, or raise UnavailableError."""
    runtime, cause = find_runtime(language, executor), "it cannot be downloaded"
    provider = language.runtime_provider
    if not runtime and provider.package and can_be_installed(language):
        # Run an empty program first. This raises if the kit can start none, in which case a
        # download would be of no use.
        executor.run(make_spec(Command([sys.executable, "-I", "-S", "-c", ""]), tool_limits(60)))
        if settings.may_download and provider.look_alike():
            notify(provider.look_alike())
        cause = download(language.title, provider.package.spec, prefix_of(language), settings)
        runtime = find_runtime(language, executor)
    if not runtime:
        raise UnavailableError(f"{language.title} was not found, and {cause}. {remedy(language)}")
    return runtime
