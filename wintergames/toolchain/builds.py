"""Build programs into the cache: many in one go, and never the same thing twice."""

import errno
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.folder import Folder
from wintergames.errors import UnavailableError
from wintergames.languages.language import Build, CompiledLanguage, Language, Runtime
from wintergames.running.outcome import MB, Command, Limits, Outcome
from wintergames.running.runner import Runner
from wintergames.toolchain import cache

SECONDS_A_SOURCE = 60
SECONDS_TO_FILL_A_CACHE = 300
COMPILERS_CACHE = "compiler"
NO_ROOM = [os.strerror(number) for number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]


def home(language: Language) -> Path:
    return places.cache() / "builds" / language.id


def _entry(language: Language, runtime: Runtime, parts: Iterable[bytes]) -> Path:
    digest = hashlib.sha256(os.fsencode(f"{runtime.executable} {runtime.version}"))
    for part in parts:
        digest.update(b"\0%d\0%s" % (len(part), part))
    return home(language) / digest.hexdigest()[:24]


def cached_folder(language: CompiledLanguage, runtime: Runtime, source: Path, *more: bytes) -> Path:
    """Where the build of this source is, if there is one."""
    toolchain = [*map(str.encode, language.flags), language.build_helper.read_bytes()]
    return _entry(language, runtime, [*toolchain, *language.build_inputs(source), *more])


def support_folder(language: Language, runtime: Runtime, source: Path) -> Path:
    return _entry(language, runtime, [b"support", source.read_bytes()])


def seed_folder(language: CompiledLanguage, runtime: Runtime) -> Path:
    return _entry(language, runtime, [b"seed", language.build_helper.read_bytes()])


def _printed(outcome: Outcome) -> str:
    return (outcome.stdout.decode(errors="replace") + outcome.stderr).strip()


def _require_room(workshop: Path) -> None:
    """On a full disk a compiler may fail without saying why, or leave a file cut short."""
    (workshop / "room").write_bytes(os.urandom(MB // 4))
    (workshop / "room").unlink()


def build_support(language: Language, runtime: Runtime, entry: Path, runner: Runner) -> None:
    with cache.workshop(entry.parent) as workshop:
        (workshop / "support").mkdir()
        command = language.build_support(runtime, workshop / "support")
        reads = [*command.reads, *filter(None, [language.support_source])]
        outcome = runner.tool(replace(command, reads=reads, writes=[workshop]), SECONDS_A_SOURCE)
        _require_room(workshop)
        if outcome.status != 0:
            cause = " ".join(_printed(outcome).split())[:300]
            raise UnavailableError(
                f"The kit's support for {language.title} failed to build: {cause}"
            )
        cache.store(workshop / "support", entry)


def build_seed(language: CompiledLanguage, runtime: Runtime, entry: Path, runner: Runner) -> None:
    """The compiler's cache after it has built the starter. It holds nothing of any entrant's."""
    with cache.workshop(entry.parent) as workshop:
        seed, folder, source = workshop / "seed", workshop / "0", workshop / f"a{language.suffix}"
        seed.mkdir()
        folder.mkdir()
        source.write_text(language.starter("text"), encoding="utf-8")
        runtime = replace(runtime, folders={**runtime.folders, "cache": seed})
        for build in language.build_commands(runtime, {source: folder}):
            runner.tool(replace(build.command, writes=[workshop]), SECONDS_TO_FILL_A_CACHE)
        _require_room(workshop)
        cache.store(seed, entry)


@dataclass(frozen=True)
class Builder:
    language: CompiledLanguage
    runtime: Runtime
    runner: Runner
    jobs: int = 1
    reads: Sequence[Path] = ()
    """The author's files, which the compiler may read too."""
    seed: Path | None = None
    """The compiler starts with a copy of this cache, and leaves the shared one alone."""
    server: Command | None = None

    def build(
        self, entries: Mapping[Path, Path], unchanged: Callable[[Path], bool] = lambda _: True
    ) -> dict[Path, str]:
        """Build each source into its entry, if it is still unchanged. Returns the errors."""
        with cache.workshop(home(self.language)) as workshop:
            staging = {source: workshop / str(number) for number, source in enumerate(entries)}
            if self.seed:
                shutil.copytree(self.seed, workshop / COMPILERS_CACHE)
            errors = self._compile(staging, workshop)
            _require_room(workshop)
            for source in staging.keys() - errors.keys():
                if unchanged(source):
                    cache.store(staging[source], entries[source])
        return errors

    def _compile(self, staging: Mapping[Path, Path], workshop: Path) -> dict[Path, str]:
        finished = self._run_all(self._commands(staging, workshop), workshop)
        outcomes = {source: outcome for build, outcome in finished for source in build.sources}
        # When a run for many sources fails, each is built alone, so a broken one spoils no other.
        failed = [build.sources for build, outcome in finished if outcome.status != 0]
        retries = []
        for source in {source for sources in failed if len(sources) > 1 for source in sources}:
            retries += self._commands({source: staging[source]}, workshop)
        outcomes |= {b.sources[0]: outcome for b, outcome in self._run_all(retries, workshop)}
        return {
            source: self._message(source, staging[source], outcome)
            for source, outcome in outcomes.items()
            if outcome.status != 0 or not self.language.finish_build(self.runtime, staging[source])
        }

    def _commands(self, staging: Mapping[Path, Path], workshop: Path) -> list[Build]:
        for folder in staging.values():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        kept = (workshop if self.seed else workshop.parent) / COMPILERS_CACHE
        cache.touch(kept)
        runtime = replace(self.runtime, folders={**self.runtime.folders, "cache": kept})
        return self.language.build_commands(runtime, staging)

    def _run_all(self, builds: list[Build], workshop: Path) -> list[tuple[Build, Outcome]]:
        with ThreadPoolExecutor(self.jobs) as pool:
            futures = [pool.submit(self._run, build, workshop) for build in builds]
            try:
                return [(build, f.result()) for build, f in zip(builds, futures, strict=True)]
            except (
                KeyboardInterrupt
            ):  # The compilers must be gone before their folders are removed.
                self.runner.cancelled.set()
                wait(futures)
                raise

    def _run(self, build: Build, workshop: Path) -> Outcome:
        each = SECONDS_TO_FILL_A_CACHE if self.language.uses_cache else SECONDS_A_SOURCE
        seconds = each * len(build.sources)
        if self.server and build.request:
            request = workshop / f"request-{id(build)}"
            request.write_bytes(b"\0".join(map(os.fsencode, build.request)))
            limits = Limits(seconds, memory_mb=4096)
            if outcome := self.runner.warm(self.server, request, Case(), Folder(), limits):
                return outcome
        reads = [*build.command.reads, *self.runtime.reads, self.language.build_helper]
        reads += [*build.sources, *self.reads]
        command = replace(build.command, reads=list(dict.fromkeys(reads)), writes=[workshop])
        return self.runner.tool(command, seconds)

    def _message(self, source: Path, folder: Path, outcome: Outcome) -> str:
        """Why the program does not compile, unless the fault is the machine's."""
        if (folder / "messages.txt").exists():
            message = (folder / "messages.txt").read_text("utf-8", "replace").strip()
        elif outcome.exceeded:
            message = f"The compiler went past its {outcome.exceeded.value} limit."
        else:
            message = _printed(outcome)
        for cause in NO_ROOM:
            quoted = cause.lower().encode() in source.read_bytes().lower()
            if cause.lower() in message.lower() and not quoted:
                raise cache.unwritable(cause)
        if outcome.status and outcome.status < 0 and not outcome.exceeded and not message:
            raise UnavailableError(f"The compiler was ended by signal {-outcome.status}.")
        return message
