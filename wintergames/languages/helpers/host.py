"""The warm host for Python. Each case runs in a fork, so no state can outlive it."""

import gc
import os
import sys
from importlib import import_module
from types import ModuleType

# Importing is most of what a short script does.
PRELOADED = "calendar collections csv datetime decimal fractions math pathlib random re typing"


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
    sys.argv = [script]
    sys.path[0] = os.path.dirname(os.path.realpath(script))  # noqa: PTH120
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = script
    with open(script, "rb") as source:  # noqa: PTH123
        code = compile(source.read(), script, "exec")
    exec(code, vars(module))


if __name__ == "__main__":
    for name in PRELOADED.split():
        import_module(name)
    gc.freeze()
    run_as_main(await_request(int(sys.argv[1]), sys.argv[2].encode()))
