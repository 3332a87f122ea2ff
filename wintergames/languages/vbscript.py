"""VBScript. Its interpreter, `wintergames.vbscript`, runs under the Python that runs the kit."""

import sys
from pathlib import Path

from wintergames import places
from wintergames.execution.spec import Command
from wintergames.languages.language import Language, Runtime
from wintergames.languages.python import interpreter_files
from wintergames.vbscript import MISSING_OBJECT_MESSAGE, MISSING_OBJECT_STATUS

HOST = places.PACKAGE / "vbscript"
# The kit's folder goes last on the path. On PYTHONPATH, its files could hide standard modules.
IMPORT_HOST = "import sys; sys.path += [sys.argv.pop(1)]; import wintergames.vbscript.script as s"
START_HOST = ("-P", "-X", "utf8", "-c", f"{IMPORT_HOST}; s.main()", str(places.PACKAGE.parent))


class VBScript(Language):
    id = "vbscript"
    title = "VBScript"
    suffix = ".vbs"
    comment = "'"
    line_end = "\n"
    shebang_wins = True
    executable = Path(sys.executable).name
    requirement = "Python 3.11 or newer, with asppy"
    version_flags = (*START_HOST, "--version")
    host_source = HOST / "script.py"
    slow = True
    time_factor = 10

    def search_path(self) -> str:
        return str(Path(sys.executable).parent)

    def recognise(self, executable: Path, printed: str) -> Runtime:
        reads = [*interpreter_files(), places.PACKAGE / "__init__.py", HOST]
        return Runtime(executable, printed, arguments=START_HOST, reads=reads)

    def command(self, runtime: Runtime, target: Path) -> Command:
        return runtime.command("--serve" if target == self.host_source else target)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command:
        return runtime.command("--check", source)

    def cannot_run(self, status: int, stderr: str) -> str:
        _, found, name = stderr.rpartition(MISSING_OBJECT_MESSAGE)
        return (found + name).strip() if found and status == MISSING_OBJECT_STATUS else ""


LANGUAGE = VBScript()
