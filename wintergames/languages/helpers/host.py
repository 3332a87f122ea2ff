"""The warm host for Python. Each case runs in a fork, so no state can outlive it."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

USUAL_MODULES = "calendar collections csv datetime fractions math pathlib random re shutil typing"


def preload() -> None:
    """Importing is most of what a short script does."""
    shared = iter_modules(import_module("common").__path__, prefix="common.")
    for name in [*USUAL_MODULES.split(), *(module.name for module in shared)]:
        import_module(name)
    gc.freeze()


def await_request(descriptor: int, marker: bytes) -> str:
    """Serve requests. This returns only in a fork, with the script to run."""
    with open(descriptor, "rb") as requests:
        os.write(1, marker + b"0\n")
        for request in requests:
            if os.fork() == 0:
                return os.fsdecode(request).removesuffix("\n")
            _, status = os.wait()
            os.write(1, marker + (b"1\n" if status else b"0\n"))
    sys.exit()


def run_as_main(script: str) -> None:
    sys.argv[:] = [script]
    sys.path[0] = os.path.dirname(os.path.realpath(script))  # noqa: PTH120
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = script
    with open(script, "rb") as source:  # noqa: PTH123
        code = compile(source.read(), script, "exec")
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
