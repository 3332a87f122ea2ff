"""What turns a function into a task: help that works, exit codes, and errors without tracebacks."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, NoReturn

from invoke.collection import Collection
from invoke.context import Context
from invoke.exceptions import Exit
from invoke.parser.argument import Argument
from invoke.program import Program
from invoke.tasks import Task

from wintergames.errors import ExitCode, KitError
from wintergames.keys_and_signals import interruptible

Body = Callable[..., int | None]
Names = Sequence[str]
"""The type of a flag that can be repeated."""

SHARED = {
    "games": (),
    "jobs": "",
    "time_limit": "",
    "fresh": False,
    "offline": False,
    "sandbox": False,
    "no_sandbox": False,
}
"""The flags that go to a command's `Kit`, with their defaults."""
# Most flags mean the same in every command.
HELP = {
    "event": "An event's id or alias, such as card-shuffle or b6.",
    "events": "An event's id or alias, or a division. Repeat it for more. Default: all.",
    "lang": "A language, such as perl or fsharp. `doctor` lists them. Default: python.",
    "langs": "A language, such as perl or fsharp. Repeat it for more. Default: all.",
    "cases": "Only the case of this name. Repeat it for more.",
    "games": "A folder of your own events. Repeat it for more. WINTERGAMES_GAMES does the same.",
    "input": "The input file. Default: standard input.",
    "dir": "The folder with the event's files. Default: the current one.",
    "command": "How to run a program in another language, as in 'node {}'.",
    "pack": "Also run the official data, from this copy of the 2008 Competitors' Pack.",
    "sandbox": "Run it where it can reach neither your files nor the network.",
    "no_sandbox": "Let an imported event's own programs run with all your rights.",
    "fresh": "Start a process for every case, in place of the warm hosts.",
    "jobs": "How many programs to run at once. Default: one a core, up to 4.",
    "time_limit": "Seconds of processor time for a case. Default: the event's own limit, or 10.",
    "offline": "Download no runtime. WINTERGAMES_OFFLINE=1 does the same.",
    "full": "Show all of a failure, and not only what fits a screen.",
    "json": "Write the results to this JSON file.",
}


class _HelpFlag(Argument):
    """A `--help` that shows the task's help. Invoke would take it for a positional argument."""

    task: Task[Body]

    def set_value(self, arg: Any, cast: bool = True) -> NoReturn:
        program = Program(namespace=Collection(self.task))
        _exit_code(lambda: program.run([sys.argv[0], "--help", self.task.name]))
        raise Exit


class _Command(Task[Body]):
    """A task that has `--help`, and whose repeatable flags default to an empty list."""

    def arg_opts(self, name: str, default: str, taken_names: set[str]) -> dict[str, Any]:
        options = super().arg_opts(name, default, taken_names)
        return options | {"kind": list, "default": []} if name in self.iterable else options

    def get_arguments(self, ignore_unknown_help: bool | None = None) -> list[Argument]:
        texts = dict(self.help)  # Invoke uses them up.
        arguments = super().get_arguments(ignore_unknown_help)
        self.help = texts
        flag = _HelpFlag(names=("help", "h"), kind=bool, default=False, help="Show this help.")
        flag.task = self
        return [*arguments, flag]


def _complain(message: str, code: ExitCode) -> ExitCode:
    from wintergames.terminal import escape_control_chars

    print(escape_control_chars(message), file=sys.stderr)
    return code


def _exit_code(run: Callable[[], int | None]) -> int:
    """Call `run`, and turn an error or Ctrl-C into a one-line message and an exit code."""
    try:
        with interruptible():
            return run() or 0
    except KitError as error:
        return _complain(str(error), error.code)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _complain(f"{where}{error.strerror or error}.", ExitCode.BAD_INPUT)
    except KeyboardInterrupt:
        return _complain("\nInterrupted.", ExitCode.INTERRUPTED)


def command(shared: str = "", /, **own_help: str) -> Callable[[Body], Task[Body]]:
    """Make an Invoke task of a function, whose parameters after the first are its flags.

    The first is a `Kit`, made from the flags of `SHARED` that `shared` names. A flag whose default
    is `()` can be repeated. `own_help` explains the flags that `HELP` does not.
    """

    def as_task(body: Body) -> Task[Body]:
        def call(*arguments: object, **flags: Any) -> int | None:
            from wintergames.cli.kit import Kit

            for_kit = {name: flags.pop(name, SHARED[name]) for name in shared.split()}
            return body(Kit(**for_kit), *arguments, **flags)

        @wraps(body)
        def run(_: Context, *arguments: object, help: bool = False, **flags: object) -> None:
            sys.dont_write_bytecode = False  # Invoke turns it on, which slows every start.
            if code := _exit_code(lambda: call(*arguments, **flags)):
                raise Exit(code=code)

        run.__name__ = body.__name__.removesuffix("_")  # No function can be called `import`.
        first, *parameters = signature(body).parameters.values()
        parameters += [Parameter(name, first.kind, default=SHARED[name]) for name in shared.split()]
        vars(run)["__signature__"] = Signature([first, *parameters])
        if needed := [p.name.upper() for p in parameters if p.default is p.empty]:
            run.__doc__ = f"{body.__doc__}\n\nBegin with: {run.__name__} {' '.join(needed)}"
        repeated = [p.name for p in parameters if p.default == ()]
        plurals = {name: name.removesuffix("s") + "s" for name in repeated}
        texts = {
            p.name: own_help.get(p.name) or HELP[plurals.get(p.name, p.name)] for p in parameters
        }
        return _Command(run, help=texts, iterable=repeated, auto_shortflags=False)

    return as_task
