"""The warm host for Python. Each case runs in a fork, so no state can outlive it.

Importing is most of what a short script does, so the host imports what the script begins with, and
nothing else. When the next script does not want all of that, the host starts again in place.
execution/host.py describes the requests and the replies.
"""

import _ast
import atexit
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# These do nothing on import that a fork could spoil. `random` seeds itself again in each fork.
PRELOADABLE = """
    __future__ array base64 bisect calendar collections contextlib copy csv dataclasses datetime
    decimal enum fileinput fnmatch fractions functools glob hashlib heapq html ipaddress itertools
    json math numbers operator pathlib pprint random re secrets shlex shutil statistics string
    struct textwrap types typing unicodedata urllib xml zoneinfo
"""
HOOK = b"from common import with_clean_input"
"""Each of the kit's solutions has this line at its end, where `first_imports` does not look."""


class Script:
    """A compiled script, which the host keeps for as long as its file is unchanged."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.source = path, source
        self.folder = os.path.dirname(os.path.realpath(path))  # noqa: PTH120
        self.code: CodeType = compile(source, path, "exec")
        self.first_imports = first_imports(compile(source, path, "exec", _ast.PyCF_ONLY_AST))

    def modules_to_preload(self) -> set[str]:
        """Return the modules to import before the fork. A file beside the script may hide one."""
        beside = {name.partition(".")[0] for name in os.listdir(self.folder)}  # noqa: PTH208
        if not beside.isdisjoint(sys.stdlib_module_names):
            return set()
        is_ours = "common" not in beside or self.folder == os.environ["WINTERGAMES_SOLUTIONS"]
        return self.first_imports | ({"common"} if is_ours and HOOK in self.source else set())


def first_imports(tree: _ast.AST) -> set[str]:
    """Return the PRELOADABLE modules that the script imports before its first other statement."""
    names = set()
    for node in vars(tree)["body"]:
        if isinstance(node, _ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
        elif not (isinstance(node, _ast.Expr) and isinstance(node.value, _ast.Constant)):
            break
    return {name for name in names if name.partition(".")[0] in PRELOADABLE.split()}


def read_request(descriptor: int) -> str:
    """Return the path in the next request. Exit once the kit has closed the pipe."""
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(descriptor, 4096) or sys.exit()
    return os.fsdecode(line[:-1])


def serve(descriptor: str, marker: str, pending: str = "") -> Script:
    """Fork for each request. This returns only in a fork, with the script to run.

    `pending` is the request that the host had already read when it started again.
    """
    script, preloaded, status = None, set[str](), "0"
    while True:
        if not pending:
            os.write(1, f"{marker}{status}\n".encode())
        path, pending = pending or read_request(int(descriptor)), ""
        try:
            with open(path, "rb") as file:  # noqa: PTH123
                source = file.read()
            if not script or (script.path, script.source) != (path, source):
                script = Script(path, source)
            wanted = script.modules_to_preload()
            if not preloaded <= wanted:
                start = sys.orig_argv[: -len(sys.argv) + 1]
                os.execv(sys.executable, [*start, descriptor, marker, path])
            for name in wanted - preloaded:
                preloaded.add(name)
                __import__(name)
        except (OSError, SyntaxError, ValueError, ImportError):
            status = "?"  # A fresh process will report the error in Python's own words.
            continue
        gc.freeze()  # The fork's collector then leaves the host's objects alone.
        if os.fork() == 0:
            os.close(int(descriptor))
            return script
        status = "1" if os.wait()[1] else "0"


def run_as_main(script: Script) -> None:
    """Run the script as `python SCRIPT` would, with none of the host's frames in a traceback."""
    sys.argv[:] = [script.path]
    sys.path[0] = script.folder
    main = sys.modules["__main__"] = type(sys)("__main__")
    loader = type(globals()["__loader__"])("__main__", script.path)
    names = vars(main)
    names.update(__file__=script.path, __builtins__=__builtins__, __loader__=loader)
    try:
        exec(script.code, names)
    except SystemExit as ending:
        if ending.code is not None and not (isinstance(ending.code, int) and ending.code == 0):
            raise
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
    if "threading" not in sys.modules:
        exit_quickly(names)


def drive(path: str) -> None:
    """Load the driver once, and let it call each script's function."""
    names: dict[str, Any] = {"__name__": "driver"}
    with open(path, "rb") as file:  # noqa: PTH123
        exec(compile(file.read(), path, "exec"), names)
    script = serve(*sys.argv[1:])
    loaded = names["main"](script.path, script.code)
    if "threading" not in sys.modules:
        exit_quickly(loaded)


def exit_quickly(names: dict[str, object]) -> None:
    """Do what a script can notice of the interpreter's shutdown, which is slow after a fork."""
    atexit._run_exitfuncs()
    names.clear()
    gc.collect()  # This closes the files that the script left open.
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(0)


if __name__ == "__main__":
    # A script must find only the modules that a plain start has loaded.
    del sys.modules["_ast"], sys.modules["atexit"], sys.modules["gc"]
    if driver := os.environ.get("WINTERGAMES_DRIVER"):
        drive(driver)
    else:
        run_as_main(serve(*sys.argv[1:]))
