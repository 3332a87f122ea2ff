"""Python: the interpreter that runs the kit."""

import sys
from pathlib import Path

from wintergames import places
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages.language import HELPERS, Language, Runtime

SOLUTIONS = places.CONTENT / "python"
STARTUP = HELPERS / "startup"
DEEP_STACK = HELPERS / "deep_stack.py"
FLAGS = ("-B", "-X", "utf8")
PARSE = (
    "import sys; sys.tracebacklimit = 0; "
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
)


def _without_the_kit(folder: Path) -> list[Path]:
    """Return paths that cover all of `folder` except the kit, which holds the answers."""
    if folder.resolve() == places.PACKAGE:
        return []
    if not places.PACKAGE.is_relative_to(folder.resolve()):
        return [folder]
    inside = (each for each in sorted(folder.iterdir()) if each.suffix != ".dist-info")
    return [kept for each in inside for kept in _without_the_kit(each)]


def interpreter_files() -> list[Path]:
    """Return the paths that the kit's own Python needs to see in a sandbox.

    Both links and their targets are listed, since a sandbox shows a link without its target.
    """
    named = [Path(sys.prefix), Path(sys.base_prefix)]
    prefixes = dict.fromkeys([*named, *map(Path.resolve, named)])
    return [kept for prefix in prefixes for kept in _without_the_kit(prefix)]


class Python(Language):
    id = "python"
    title = "Python"
    suffix = ".py"
    executable = Path(sys.executable).name
    requirement = "Python 3.11 or newer"
    version_flags = ()
    line_end = "\n"
    host_source = HELPERS / "host.py" if SYSTEM.forks else None
    driver = HELPERS / "drivers" / "driver.py"

    def file_name(self, event_id: str) -> str:
        return event_id.replace("-", "_") + self.suffix

    def solution(self, event_id: str) -> Path:
        return SOLUTIONS / self.file_name(event_id)

    def search_path(self) -> str:
        return str(Path(sys.executable).parent)

    def recognise(self, executable: Path, printed: str) -> Runtime:
        env = {
            "PYTHONPATH": str(STARTUP),
            "WINTERGAMES_SOLUTIONS": str(SOLUTIONS),
            "WINTERGAMES_INPUT": "clean",
        }
        reads = [*interpreter_files(), STARTUP, SOLUTIONS / "common"]
        return Runtime(executable, sys.version.split()[0], env, reads=reads)

    def command(self, runtime: Runtime, target: Path) -> Command:
        return self._running(runtime, target, target)

    def driver_command(self, runtime: Runtime, target: Path) -> Command:
        return self._running(runtime, target, self.driver, target).reading(self.driver)

    def _running(self, runtime: Runtime, target: Path, *arguments: Path) -> Command:
        # Only a script that lifts the limit on recursion can need more than the smallest stack.
        is_deep = not SYSTEM.sets_stack and b"setrecursionlimit" in target.read_bytes()
        if is_deep:
            return runtime.command(*FLAGS, DEEP_STACK, *arguments).reading(DEEP_STACK)
        return runtime.command(*FLAGS, *arguments)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("-B", "-c", PARSE, source)


LANGUAGE = Python()
