"""Python: the interpreter that runs the kit."""

import sys
from pathlib import Path

from wintergames import places
from wintergames.languages.language import HELPERS, Language, Runtime
from wintergames.running.outcome import Command

SOLUTIONS = places.CONTENT / "python"
PARSE = (
    "import sys; sys.tracebacklimit = 0; "
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
)


class Python(Language):
    id = "python"
    title = "Python"
    suffix = ".py"
    executable = Path(sys.executable).name
    requirement = "Python 3.11 or newer"
    version_flags = ("--version",)
    host_source = HELPERS / "host.py"

    def file_name(self, event_id: str) -> str:
        return event_id.replace("-", "_") + self.suffix

    def solution(self, event_id: str) -> Path:
        return SOLUTIONS / self.file_name(event_id)

    def search_path(self) -> str:
        return str(Path(sys.executable).parent)

    def recognise(self, executable: Path, printed: str) -> Runtime:
        # With `common` on the path, a copy of a model solution runs from any folder.
        return Runtime(executable, printed.split()[-1], {"PYTHONPATH": str(SOLUTIONS)})

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command("-B", "-X", "utf8", target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("-c", PARSE, source)


LANGUAGE = Python()
