"""The supervisor: a small process that starts one program at a time, and ends all it leaves.

On Linux it adopts the program's orphans, so even a daemon stays among its descendants. The kit
could not do that itself without adopting those of whoever imported it. In a sandbox it is
process 1.

Its stdin is a socket to the kit. When that closes, even by SIGKILL, it ends the program and
itself. A request is a length and a marshalled tuple, with open files attached. A reply is a line.

It runs alone, as a script, and its start-up is part of every command's: hence the bare
`_signal` and `_socket`, which import in a fraction of the time.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import marshal
import os
import resource
import select
import sys

PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_THP_DISABLE = 4, 36, 41
CAPABILITY_VERSION_3, CAP_DAC_OVERRIDE = 0x20080522, 1 << 1
MOST_FILES = 8
IN_SANDBOX = sys.argv[1:2] == ["--confine"] and os.getpid() == 1
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
SIGNALS = set(range(1, 32)) - {_signal.SIGKILL, _signal.SIGSTOP}
NO_LIMIT = resource.RLIM_INFINITY
LIMITS = {
    "-s": (resource.RLIMIT_STACK, (60 if sys.platform == "darwin" else 256) * 2**20),
    "-n": (resource.RLIMIT_NOFILE, 4096),
    "-v": (resource.RLIMIT_AS, NO_LIMIT),
    "-d": (resource.RLIMIT_DATA, NO_LIMIT),
    "-f": (resource.RLIMIT_FSIZE, NO_LIMIT),
    "-t": (resource.RLIMIT_CPU, NO_LIMIT),
    "-u": (resource.RLIMIT_NPROC, NO_LIMIT),
    "-c": (resource.RLIMIT_CORE, 0),
}
"""The resource limits that programs get in place of the shell's, by the flag of `ulimit`."""

Request = tuple[list[bytes], dict[bytes, bytes], bytes]
"""The command line, the environment and the current folder."""


def reset_inherited_settings() -> list[str]:
    """Replace the settings of the user's shell, since programs inherit this process's.

    Returns the `ulimit` flags whose hard limit is too low and could not be raised.
    """
    os.umask(0o022)
    _signal.pthread_sigmask(_signal.SIG_SETMASK, [])
    for number in SIGNALS:  # A signal that is ignored here would be ignored by programs too.
        _signal.signal(number, _signal.SIG_DFL)
    if sys.platform == "linux":
        import ctypes

        # Without huge pages, memory counts alike on all machines, and a fault is always one page.
        for option in (PR_SET_CHILD_SUBREAPER, PR_SET_THP_DISABLE):
            ctypes.CDLL(None).prctl(option, 1, 0, 0, 0)
    unraisable = []
    for flag, (kind, wanted) in LIMITS.items():
        hard = resource.getrlimit(kind)[1]
        if hard == NO_LIMIT or 0 <= wanted <= hard:
            try_setrlimit(kind, wanted, hard)
        elif not try_setrlimit(kind, wanted, wanted):
            try_setrlimit(kind, hard, hard)
            unraisable.append(flag)
    return unraisable


def try_setrlimit(kind: int, soft: int, hard: int) -> bool:
    """Set a resource limit, and return whether the system allowed it.

    macOS refuses every change to the stack of a program that was linked with its own stack size,
    as CPython is.
    """
    try:
        resource.setrlimit(kind, (soft, hard))
    except (ValueError, OSError):
        return False
    return True


def confine(processes: int, file_size: int, as_sandbox_uid: int) -> None:
    """Set the sandbox's limits and drop privileges, in a way that no program can undo."""
    import ctypes

    for fd in os.listdir("/proc/self/fd")[3:]:  # noqa: PTH208
        os.closerange(int(fd), int(fd) + 1)  # Close the descriptors that bubblewrap passes on.
    libc = ctypes.CDLL(None)
    if as_sandbox_uid:  # Leave root for good, and keep one capability. See sandbox.py.
        os.setgroups([])
        os.setresgid(0, 0, 0)
        os.setresuid(0, 0, 0)
        header = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3, 0)
        if libc.capset(header, (ctypes.c_uint32 * 6)(*[CAP_DAC_OVERRIDE] * 3)):
            raise RuntimeError("Root's rights could not be given up.")
    for kind, most in (resource.RLIMIT_NPROC, processes), (resource.RLIMIT_FSIZE, file_size):
        ceiling = resource.getrlimit(kind)[1]
        if most and (ceiling == NO_LIMIT or most < ceiling):
            resource.setrlimit(kind, (most, most))
    # A process that is not dumpable cannot be read or traced by the programs that it runs.
    if libc.prctl(PR_SET_DUMPABLE, 0, 0, 0, 0):
        raise RuntimeError("The supervisor could not be protected.")


def reply(kit: _socket.socket, text: str, files: list[int] | None = None) -> None:
    """Send the kit one line, with `files` attached."""
    numbers = b"".join(fd.to_bytes(4, sys.byteorder) for fd in files or [])
    attached = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)] if numbers else []
    kit.sendmsg([text.encode() + b"\n"], attached)


def receive(kit: _socket.socket) -> tuple[Request | None, list[int]]:
    """Return the kit's next request and its files. A request of None means to end the program."""
    length, attached, _, _ = kit.recvmsg(4, _socket.CMSG_SPACE(4 * MOST_FILES))
    if not length:
        raise EOFError
    files = [fd for _, _, numbers in attached for fd in memoryview(numbers).cast("i")]
    return marshal.loads(kit.recv(int.from_bytes(length), _socket.MSG_WAITALL)), files


def spawn(request: Request, files: list[int]) -> int:
    """Start the program in a new session, with `files` as its descriptors 0, 1, 2 and so on.

    Returns its process id, or raises the OSError that kept it from starting. `os.posix_spawn`
    would be shorter, but cannot start a session in a Python that was built for an old glibc.
    """
    failure, report_failure = os.pipe()  # A successful exec closes the writing end.
    try:
        try:
            if (pid := os.fork()) == 0:
                exec_program(request, files, report_failure)
        finally:
            for fd in (report_failure, *files):
                os.close(fd)
        reported = os.read(failure, 4096)
    finally:
        os.close(failure)
    if not reported:
        return pid
    os.waitpid(pid, 0)
    if reported.isdigit():
        raise OSError(int(reported), os.strerror(int(reported)))
    raise RuntimeError(reported.decode())


def exec_program(request: Request, files: list[int], report_failure: int) -> None:
    """Turn this forked process into the program, or write why not to `report_failure` and exit."""
    argv, env, folder = request
    try:
        os.setsid()
        os.chdir(folder)
        for number, fd in enumerate(files):
            os.set_inheritable(fd, False)
            os.dup2(fd, number)
        os.execvpe(argv[0], argv, env)
    except OSError as error:
        os.write(report_failure, str(error.errno).encode())
    except Exception as error:
        os.write(report_failure, ascii(error).encode())
    finally:
        os._exit(127)


def kill(pid: int) -> None:
    try:  # noqa: SIM105
        os.kill(pid, _signal.SIGKILL)
    except OSError:
        pass


def kill_children() -> None:
    """Kill this process's children, adopted ones included. On macOS the kit does that."""
    if IN_SANDBOX:
        kill(-1)  # This kills the whole sandbox in one step, which no fork can outrun.
    elif sys.platform == "linux":
        for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
            try:
                if os.waitid(os.P_PID, int(pid), os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
                    kill(int(pid))
            except ChildProcessError:
                continue


class Child:
    """A running program, and the resources used by those of its processes that have ended."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.status: int | None = None
        self.peak_memory, self.seconds = 0, 0.0

    def reap(self) -> bool:
        """Collect the child processes that have ended, and return whether any are left."""
        try:
            while (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                self.seconds += usage.ru_utime + usage.ru_stime
                self.peak_memory = max(self.peak_memory, usage.ru_maxrss * MAXRSS_UNIT)
                if pid == self.pid:
                    self.status = os.waitstatus_to_exitcode(status)
        except ChildProcessError:
            return False
        return True

    def wait(self, kit: _socket.socket, child_ended: int) -> None:
        """Wait until the program ends, or the kit sends a request or disconnects."""
        while self.status is None:
            if kit.fileno() in select.select([kit.fileno(), child_ended], [], [])[0]:
                return
            os.read(child_ended, 4096)
            self.reap()

    def end(self, child_ended: int) -> None:
        """Kill the program and all that it started, and collect them."""
        kill(-self.pid)
        while self.reap():
            kill_children()
            if select.select([child_ended], [], [], 0.05)[0]:
                os.read(child_ended, 4096)


def serve(kit: _socket.socket, child_ended: int) -> None:
    """Run each program that the kit requests, and report its start and its end.

    `child_ended` is a pipe that becomes readable on SIGCHLD.
    """
    while True:
        request, files = receive(kit)
        if request is None:  # The program that this would end has ended already.
            continue
        try:
            program = Child(spawn(request, files))
        except OSError as error:
            reply(kit, f"failed {error.errno}")
            continue
        try:
            reply(kit, f"started {program.pid}")
            program.wait(kit, child_ended)
        finally:
            program.end(child_ended)
        reply(kit, f"ended {program.status} {program.seconds} {program.peak_memory}")


def main(unraisable_limits: list[str], folders: list[str]) -> None:
    """Send the kit a descriptor for each of `folders`, and then serve its requests.

    The kit needs descriptors because it has no path to the folders of a sandbox.
    """
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    _signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    for number in (_signal.SIGCHLD, _signal.SIGINT, _signal.SIGPIPE):
        _signal.signal(number, lambda *_: None)  # Unlike SIG_IGN, a handler is not inherited.
    kit = _socket.socket(fileno=0)
    try:
        reply(
            kit,
            " ".join(["ready", *unraisable_limits]),
            [os.open(folder, os.O_RDONLY) for folder in folders],
        )
        serve(kit, child_ended)
    except (EOFError, ConnectionError):
        os._exit(0)


if __name__ == "__main__":
    unraisable_limits = reset_inherited_settings()
    if IN_SANDBOX:
        confine(*map(int, sys.argv[2:5]))
    main(unraisable_limits, sys.argv[5 if IN_SANDBOX else 1 :])
