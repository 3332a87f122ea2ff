"""Run the command line in a fork of a process that has its imports behind it.

Importing takes longer than most commands. tests/test_streams.py starts the kit the real way.
"""

import multiprocessing
import os
import runpy
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

ROOT = Path(__file__).parent.parent
SERVER = multiprocessing.get_context("forkserver")
SERVER.set_forkserver_preload(
    [
        *("invoke", "bs4", "filelock", "hypothesis.strategies", "jinja2", "psutil"),
        *("rich.markdown", "rich.progress", "wintergames.cli.listing"),
        *(f"wintergames.cli.{name}" for name in ("grading", "judging", "running", "watching")),
    ]
)


def _invoke(root, arguments, env, cwd, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(os.open(streams / name, os.O_RDWR), descriptor)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.path[:] = [p for p in sys.path if Path(p) != ROOT / "python"]
    if root != ROOT:
        for name in [name for name in sys.modules if name.startswith("wintergames")]:
            del sys.modules[name]
    sys.argv[:] = ["invoke", "--search-root", str(root), *arguments]
    runpy.run_module("invoke", run_name="__main__")


def run_invoke(root, arguments, env, cwd, stdin):
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder)
        for name, data in {"stdin": stdin, "stdout": b"", "stderr": b""}.items():
            (streams / name).write_bytes(data)
        process = SERVER.Process(target=_invoke, args=(root, arguments, env, cwd, streams))
        process.start()
        try:
            process.join()
        finally:
            process.kill()
        printed = ((streams / name).read_bytes().decode() for name in ("stdout", "stderr"))
        return CompletedProcess(arguments, process.exitcode, *printed)
