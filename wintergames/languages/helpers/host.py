"""The warm host for Python. Each case runs in a fork, so no state can outlive it."""

import atexit
import gc
import os
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType

USUAL_MODULES = "collections csv datetime fractions math random re typing"
# A script could reach these without importing them, only because the host has.
NEEDS_OWN_PROCESS = re.compile(rb"\b(collections\.abc|urllib\.parse|importlib\.\w+|common\.\w+)\.")


def preload() -> None:
    """Importing is most of what a short script does."""
    shared = Path(import_module("common").__path__[0]).glob("[a-z]*.py")
    for name in [*USUAL_MODULES.split(), *(f"common.{module.stem}" for module in shared)]:
        import_module(name)
    gc.freeze()


@cache
def compiled(script: str) -> tuple[CodeType, str]:
    """The script's code and folder. Work done before the fork is done once."""
    path = Path(script)
    return compile(path.read_bytes(), script, "exec"), str(path.resolve().parent)


def await_request(descriptor: int, marker: bytes) -> str:
    """Serve requests. This returns only in a fork, with the script to run."""
    with open(descriptor, "rb") as requests:
        os.write(1, marker + b"0\n")
        for request in requests:
            script = os.fsdecode(request).removesuffix("\n")
            if NEEDS_OWN_PROCESS.search(Path(script).read_bytes()):
                os.write(1, marker + b"?\n")
                continue
            compiled(script)
            if os.fork() == 0:
                return script
            _, status = os.wait()
            os.write(1, marker + (b"1\n" if status else b"0\n"))
    sys.exit()


def run_as_main(script: str) -> None:
    code, sys.path[0] = compiled(script)
    sys.argv[:] = [script]
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = script
    exec(code, vars(module))
    if "threading" not in sys.modules:
        exit_quickly(module)


def exit_quickly(main: ModuleType) -> None:
    """Do what a script can notice of the interpreter's shutdown, which is slow after a fork."""
    atexit._run_exitfuncs()
    vars(main).clear()
    gc.collect()  # This closes the files that the script left open.
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(0)


if __name__ == "__main__":
    preload()
    run_as_main(await_request(int(sys.argv[1]), sys.argv[2].encode()))
