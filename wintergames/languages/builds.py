"""Build programs into the cache: many in one go, and never the same thing twice."""

import errno
import os
import shutil
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames import cache, places
from wintergames.errors import BuildError, KitError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.spec import MB, Command, Outcome, Warm, make_spec, tool_limits
from wintergames.keys_and_signals import result_of
from wintergames.languages.language import Build, CompiledLanguage, Language, Runtime

SECONDS_A_SOURCE = 60
SECONDS_TO_FILL_A_CACHE = 300
MOST_ROUNDS = 10
COMPILERS_CACHE = "compiler"
NO_ROOM = [os.strerror(number) for number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]


def _home(language: Language) -> Path:
    return places.cache() / "builds" / language.id


def _entry(language: Language, runtime: Runtime, parts: Iterable[bytes]) -> Path:
    return _home(language) / cache.key(
        [bytes(runtime.executable), runtime.version.encode(), *parts]
    )


def build_folder(
    language: CompiledLanguage, runtime: Runtime, source: Path, private: Sequence[Path] = ()
) -> Path:
    """Return the cache entry for the build of `source`, whether or not it exists yet.

    With `private` paths, the entry belongs to those very files, and not to equal copies.
    """
    files = (file for path in private for file in [path, *path.rglob("*")] if file.is_file())
    owner = repr([(file, file.stat().st_ctime_ns) for file in files]).encode()
    toolchain = [*map(str.encode, language.flags), language.build_helper.read_bytes()]
    return _entry(language, runtime, [*toolchain, *language.build_inputs(source), owner])


def _require_room(build_dir: Path) -> None:
    """Raise OSError if the disk is full.

    On a full disk a compiler may fail without saying why, or leave a file cut short.
    """
    (build_dir / "room").write_bytes(os.urandom(MB // 4))
    (build_dir / "room").unlink()


def _compile_error(source: Path, folder: Path, outcome: Outcome) -> str:
    """Return the compiler's error message. Raise UnavailableError if the machine is at fault."""
    message = outcome.printed
    if (folder / "messages.txt").exists():
        message = (folder / "messages.txt").read_text("utf-8", "replace").strip()
    elif outcome.exceeded:
        message = f"The compiler went past its {outcome.exceeded.value} limit."
    for cause in NO_ROOM:
        quoted = cause.lower().encode() in source.read_bytes().lower()
        if cause.lower() in message.lower() and not quoted:
            raise cache.unwritable(cause)
    if outcome.status and outcome.status < 0 and not message:
        raise UnavailableError(f"The compiler was ended by signal {-outcome.status}.")
    return message


@dataclass(frozen=True)
class _Compiler:
    """One language's compiler, which runs up to `jobs` of its commands at once."""

    language: CompiledLanguage
    runtime: Runtime
    executor: Executor
    jobs: int = 1
    reads: Sequence[Path] = ()
    """The author's other files, which the compiler may read too."""
    server: Command | None = None

    def compile(self, folders: Mapping[Path, Path], compiler_cache: Path) -> dict[Path, str]:
        """Build each source into its folder, and return the error message of each that fails.

        `compiler_cache` is the folder for the compiler's own cache.
        """
        finished = self._run_all(self._commands(folders, compiler_cache), folders)
        # When a run for many sources fails, each is built alone, so a broken one spoils no other.
        failed = (build for build, outcome in finished if outcome.status != 0)
        alone = {source for build in failed if build.sources[1:] for source in build.sources}
        retries = [
            b for source in alone for b in self._commands({source: folders[source]}, compiler_cache)
        ]
        finished += self._run_all(retries, folders)
        outcomes = {source: outcome for build, outcome in finished for source in build.sources}
        return {
            source: _compile_error(source, folders[source], outcome)
            for source, outcome in outcomes.items()
            if outcome.status != 0 or not self.language.finish_build(self.runtime, folders[source])
        }

    def _commands(self, folders: Mapping[Path, Path], compiler_cache: Path) -> list[Build]:
        for folder in folders.values():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        runtime = replace(self.runtime, folders={**self.runtime.folders, "cache": compiler_cache})
        return self.language.build_commands(runtime, folders)

    def _run_all(
        self, builds: list[Build], folders: Mapping[Path, Path]
    ) -> list[tuple[Build, Outcome]]:
        """Run the builds side by side, and return each with its outcome."""
        with ThreadPoolExecutor(self.jobs) as pool:
            futures = [pool.submit(self._run, b, folders[b.sources[0]].parent) for b in builds]
            try:
                return [(build, result_of(f)) for build, f in zip(builds, futures, strict=True)]
            except KeyboardInterrupt:  # The compilers must end before their folders are removed.
                self.executor.cancelled.set()
                wait(futures)
                raise

    def _run(self, build: Build, build_dir: Path) -> Outcome:
        warm = None
        if self.server and build.request:
            warm = Warm(self.server, build_dir / f"request-{id(build)}")
            warm.request.write_bytes(b"\0".join(map(os.fsencode, build.request)))
        reads = [*self.runtime.reads, self.language.build_helper, *build.sources, *self.reads]
        command = replace(build.command.reading(*reads), writes=[build_dir])
        each = SECONDS_TO_FILL_A_CACHE if self.language.uses_cache else SECONDS_A_SOURCE
        limits = tool_limits(each * len(build.sources))
        return self.executor.run(make_spec(command, limits, warm=warm))


class Builds:
    """Builds programs for any thread. With `keep`, a compiler stays up between builds."""

    def __init__(
        self, executor: Executor, *, jobs: int, notify: Callable[[str], None], keep: bool
    ) -> None:
        self._executor, self._jobs, self._notify, self._keep = executor, jobs, notify, keep
        self._locks: dict[str, threading.Lock] = {}
        self._errors: dict[tuple[Path, Path], BuildError] = {}
        self._warming: dict[Language, threading.Thread] = {}

    @contextmanager
    def holding(self, *names: object) -> Iterator[None]:
        """Hold a lock for each of `names`, so that a thread waits only for what it needs."""
        with ExitStack() as stack:
            for name in sorted(set(map(str, names))):  # A fixed order rules out a deadlock.
                stack.enter_context(self._locks.setdefault(name, threading.Lock()))
            yield

    def with_support(self, language: Language, runtime: Runtime) -> Runtime:
        """Build the kit's support code for `language`, and return `runtime` with its folder."""
        if not (source := language.support_source):
            return runtime

        def build(folder: Path) -> None:
            command = language.build_support(runtime, folder).reading(
                source, *language.more_support
            )
            command = replace(command, writes=[folder.parent])
            outcome = self._executor.run(make_spec(command, tool_limits(SECONDS_A_SOURCE)))
            if outcome.status != 0:
                cause = " ".join(outcome.printed.split())[:300]
                raise UnavailableError(f"The kit's {source.name} failed to build: {cause}")

        files = sorted(source.iterdir()) if source.is_dir() else [source]
        parts = [b"support", *map(Path.read_bytes, [*files, *language.more_support])]
        entry = self._once(_entry(language, runtime, parts), build)
        folders = {**runtime.folders, "support": entry}
        return replace(runtime, folders=folders, reads=[*runtime.reads, entry])

    def build(
        self,
        language: CompiledLanguage,
        runtime: Runtime,
        sources: Sequence[Path],
        private: Sequence[Path] = (),
    ) -> list[Path | BuildError]:
        """Return the build folder, or the BuildError, of each source. Build those not cached.

        With `private` paths, the compiler may read those files, the build serves only them, and it
        shares nothing with another build.
        """
        served = self._keep and language.server_source not in (None, *sources)
        for _ in range(MOST_ROUNDS):  # A source that is saved during its build needs another.
            entries = {s: build_folder(language, runtime, s, private) for s in sources}
            with self.holding(*entries.values()):
                untried = (pair for pair in entries.items() if pair not in self._errors)
                missing = {source: entry for source, entry in untried if not cache.use(entry)}
                if not missing:
                    break
                if language.server_source not in missing:  # The server is built in the background.
                    plural = "s" if len(missing) > 1 else ""
                    self._notify(f"Building {len(missing)} {language.title} program{plural}...")
                supported = self.with_support(language, runtime)
                compiler = _Compiler(language, supported, self._executor, self._jobs, private)
                # A cold server is no quicker than the compiler, so the first build has none.
                if served and language in self._warming:
                    self._warming[language].join()
                    compiler = replace(compiler, jobs=1, server=self._server(language, runtime))
                self._build(compiler, missing)
        else:
            raise UnavailableError(f"{min(missing)} kept changing while it was being built.")
        with self.holding("warming"):
            if served and language not in self._warming:
                thread = threading.Thread(target=self._warm_up, args=(language, runtime))
                self._warming[language] = thread
                thread.start()
        return [self._errors.get((source, entry), entry) for source, entry in entries.items()]

    def close(self) -> None:
        """Wait for the threads that warm up servers. Cancel the executor before calling this."""
        for thread in self._warming.values():
            thread.join()

    def _build(self, compiler: _Compiler, entries: Mapping[Path, Path]) -> None:
        """Compile each source into its cache entry, or remember its error.

        A source that was saved again meanwhile gets neither, and so is built again.
        """
        language, runtime, private = compiler.language, compiler.runtime, compiler.reads
        with cache.build_dir(_home(language)) as build_dir:
            compiler_cache = (build_dir if private else build_dir.parent) / COMPILERS_CACHE
            if private and language.uses_cache:
                shutil.copytree(self._starter_cache(replace(compiler, reads=())), compiler_cache)
            cache.touch(compiler_cache)
            folders = {source: build_dir / str(number) for number, source in enumerate(entries)}
            errors = compiler.compile(folders, compiler_cache)
            _require_room(build_dir)
            for source, entry in entries.items():
                if not source.is_file() or entry != build_folder(
                    language, runtime, source, private
                ):
                    continue
                if source in errors:
                    self._errors[source, entry] = BuildError(errors[source])
                else:
                    cache.store(folders[source], entry)

    def _starter_cache(self, compiler: _Compiler) -> Path:
        """Return a compiler cache that was filled by building the starter.

        It holds nothing of an entrant's, so each private build can start from a copy.
        """
        language = compiler.language

        def build(seed: Path) -> None:
            source = seed.with_name(f"a{language.suffix}")
            source.write_text(language.starter("text"), encoding="utf-8")
            compiler.compile({source: seed.with_name("0")}, seed)

        parts = [b"seed", language.build_helper.read_bytes()]
        return self._once(_entry(language, compiler.runtime, parts), build)

    def _once(self, entry: Path, fill: Callable[[Path], None]) -> Path:
        """Return the cache folder `entry`, calling `fill` to make it if it is missing."""
        with self.holding(entry):
            if not cache.use(entry):
                with cache.build_dir(entry.parent) as build_dir:
                    (build_dir / "entry").mkdir()
                    fill(build_dir / "entry")
                    _require_room(build_dir)
                    cache.store(build_dir / "entry", entry)
        return entry

    def _server(self, language: CompiledLanguage, runtime: Runtime) -> Command | None:
        """Build the language's compiler server, and return its command, or None if that fails."""
        [target] = self.build(language, runtime, [*filter(None, [language.server_source])])
        if isinstance(target, BuildError):
            return None
        command = language.command(self.with_support(language, runtime), target)
        return replace(command, env={**command.env, **language.server_env})

    def _warm_up(self, language: CompiledLanguage, runtime: Runtime) -> None:
        """Start the server, and have it compile something once."""
        with suppress(KitError, CancelledError), cache.build_dir(_home(language)) as build_dir:
            supported = self.with_support(language, runtime)
            server = self._server(language, runtime)
            compiler = _Compiler(language, supported, self._executor, server=server)
            compiler.compile({language.host_source or Path(): build_dir / "0"}, build_dir)
