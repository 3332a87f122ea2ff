"""Find bubblewrap or install it, and prove that it can make a sandbox on this machine."""

import shutil
import sys
from contextlib import closing
from pathlib import Path

from wintergames import places
from wintergames.errors import InternalError, UnavailableError
from wintergames.execution.backend import Backend
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command, Settings, make_spec, tool_limits
from wintergames.languages.runtimes import COMPLETE, download

SPEC = "bubblewrap >=0.8"
TOO_OLD = "Unknown option"
HOW_TO_INSTALL = "Install bubblewrap 0.8 or newer, as with `sudo apt install bubblewrap`."

# Each of these kernel settings has a value that forbids a sandbox, and then one that allows it.
KERNEL_SETTINGS = Path("/proc/sys")
FORBIDDING = {
    "kernel.apparmor_restrict_unprivileged_userns": ("1", "0"),  # Ubuntu, from 24.04
    "kernel.unprivileged_userns_clone": ("0", "1"),
    "user.max_user_namespaces": ("0", "10000"),
}


def _remedy() -> str:
    """Say how to allow a sandbox, by the kernel setting that forbids it if there is one."""
    for name, (forbids, allows) in FORBIDDING.items():
        setting = KERNEL_SETTINGS.joinpath(*name.split("."))
        if setting.exists() and setting.read_text().strip() == forbids:
            return (
                "This system restricts the user namespaces that it needs. To allow them until "
                f"the next restart, run `sudo sysctl {name}={allows}`."
            )
    return (
        "It needs user namespaces, which a container may forbid, and so may Ubuntu from 24.04. "
        "Run the kit outside the container, or in one that allows them."
    )


def _trial_error(sandbox: Backend) -> str:
    """Run a trial program in `sandbox`. Return why it failed, or "" if it worked."""
    with closing(Executor(sandbox)) as executor:
        try:
            outcome = executor.run(
                make_spec(Command(["/bin/sh", "-c", "echo ok"]), tool_limits(10))
            )
        except InternalError:  # The kit's own failure says nothing about the sandbox.
            raise
        except UnavailableError as error:
            return str(error)
    return "" if outcome.stdout == b"ok\n" else f"A trial program failed. {outcome.stderr}".strip()


def _installed(settings: Settings) -> Path:
    prefix = places.cache() / "runtimes" / "bubblewrap"
    cause = "" if (prefix / COMPLETE).exists() else download("bubblewrap", SPEC, prefix, settings)
    if not (prefix / COMPLETE).exists():
        raise UnavailableError(
            f"The sandbox needs bubblewrap, which was not found, and {cause}. {HOW_TO_INSTALL}"
        )
    return prefix / "bin" / "bwrap"


def find_sandbox(settings: Settings) -> Backend:
    """Return a working sandbox, installing bubblewrap if needed, or raise UnavailableError.

    The sandbox always hides the kit's answers, its cache and the home folder.
    """
    if sys.platform != "linux":
        raise UnavailableError(
            "There is no sandbox on this system: it needs Linux. On Windows, run the kit in WSL; "
            "on macOS, in a Linux virtual machine."
        )
    from wintergames.execution.posix.sandbox import Sandbox

    always = (places.CONTENT, places.cache(), Path.home())
    hidden = tuple(folder.absolute() for folder in (*settings.hidden, *always))
    trial_error = TOO_OLD
    if on_path := shutil.which("bwrap"):
        bwrap = Path(on_path).absolute()
        trial_error = _trial_error(Sandbox(bwrap, hidden))
    if TOO_OLD in trial_error:
        bwrap = _installed(settings)
        trial_error = _trial_error(Sandbox(bwrap, hidden))
    if trial_error:
        raise UnavailableError(f"The sandbox does not work here. {trial_error}\n{_remedy()}")
    return Sandbox(bwrap, hidden)
