"""Build programs into the cache: each language in one go, and never the same thing twice."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor, wait
from pathlib import Path

from filelock import FileLock

from wintergames import places
from wintergames.errors import BuildError
from wintergames.languages.language import Build, CompiledLanguage, Runtime
from wintergames.running.outcome import Outcome
from wintergames.running.runner import Runner

SECONDS_A_SOURCE = 60


def _home(language: CompiledLanguage) -> Path:
    return places.cache() / "builds" / language.id


def cached_folder(language: CompiledLanguage, runtime: Runtime, source: Path) -> Path:
    """Where the build of this source is, if there is one."""
    toolchain = [runtime.version, *language.flags]
    parts = [*map(str.encode, toolchain), language.build_helper.read_bytes()]
    digest = hashlib.sha256(b"\0".join([*parts, *language.build_inputs(source)]))
    return _home(language) / digest.hexdigest()[:24]


def _message(staging: Path, outcome: Outcome) -> str:
    if (staging / "messages.txt").exists():
        return (staging / "messages.txt").read_text(encoding="utf-8")
    if outcome.exceeded:
        return f"The compiler went past its {outcome.exceeded.value} limit."
    return outcome.stdout.decode(errors="replace") + outcome.stderr


def _compile(
    language: CompiledLanguage,
    runtime: Runtime,
    staging: Mapping[Path, Path],
    runner: Runner,
    pool: Executor,
) -> dict[Path, BuildError]:
    def run(builds: list[Build]) -> list[tuple[Sequence[Path], Outcome]]:
        seconds = SECONDS_A_SOURCE * len(staging)
        futures = [pool.submit(runner.tool, each.command, seconds) for each in builds]
        try:
            return [(b.sources, f.result()) for b, f in zip(builds, futures, strict=True)]
        except KeyboardInterrupt:  # The compilers must be gone before their folders are removed.
            runner.cancelled.set()
            wait(futures)
            raise

    finished = run(language.build_commands(runtime, staging))
    outcomes = {source: outcome for sources, outcome in finished for source in sources}
    # When a run for many sources fails, each is built alone, so a broken one spoils no other.
    spoiled = {s for many, outcome in finished if outcome.status != 0 and many[1:] for s in many}
    retries = []
    for source in spoiled:
        shutil.rmtree(staging[source])
        staging[source].mkdir()
        retries += language.build_commands(runtime, {source: staging[source]})
    outcomes |= {source: outcome for [source], outcome in run(retries)}
    return {
        source: BuildError(_message(staging[source], outcome).strip())
        for source, outcome in outcomes.items()
        if outcome.status != 0 or not language.finish_build(runtime, staging[source])
    }


def build(
    language: CompiledLanguage,
    runtime: Runtime,
    sources: Iterable[Path],
    runner: Runner,
    pool: Executor,
) -> dict[Path, Path | BuildError]:
    """Each source's build. Only a finished build is renamed into the cache."""
    folders = {source: cached_folder(language, runtime, source) for source in sources}
    if all(folder.exists() for folder in folders.values()):
        return dict(folders)
    workshop = _home(language) / "unfinished"
    with FileLock(_home(language) / "lock"):
        shutil.rmtree(workshop, ignore_errors=True)
        missing = [source for source, folder in folders.items() if not folder.exists()]
        staging = {source: workshop / str(number) for number, source in enumerate(missing)}
        try:
            for folder in staging.values():
                folder.mkdir(parents=True)
            errors = _compile(language, runtime, staging, runner, pool) if staging else {}
            saved_meanwhile = [
                s for s in missing if cached_folder(language, runtime, s) != folders[s]
            ]
            for source in staging.keys() - errors.keys() - set(saved_meanwhile):
                if not folders[source].exists():  # Two files can hold the same program.
                    staging[source].rename(folders[source])
        finally:
            shutil.rmtree(workshop, ignore_errors=True)
    return {**folders, **errors, **build(language, runtime, saved_meanwhile, runner, pool)}
