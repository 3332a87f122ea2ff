"""`network`: an interactive PowerShell on a simulated network."""

import os
import signal
import subprocess
from pathlib import Path

from wintergames import places
from wintergames.catalog import network
from wintergames.catalog.event import Event
from wintergames.cli.kit import Kit
from wintergames.errors import InputError
from wintergames.languages.powershell import LANGUAGE as POWERSHELL
from wintergames.practice import attempts
from wintergames.reports.console import print_line


def open_console(kit: Kit, event: Event, folder: str) -> int:
    """Run PowerShell in the folder, or in the event's samples, and return its exit code."""
    if not event.network:
        having = ", ".join(other.id for other in kit.catalog if other.network)
        raise InputError(f"{event.id} has no simulated network. These have one: {having}.")
    if not folder:
        attempts.write_samples(event)
    home = Path(folder) if folder else attempts.samples_folder(event)
    if not home.is_dir():
        raise InputError(f"There is no folder {places.shown(home)}. Name a network with --dir.")
    with kit.judge() as judge:
        runtime = judge.toolchain.builder(sandboxed=False).runtime_to_run(POWERSHELL)
    command = POWERSHELL.network_console(runtime).setting(network.VARIABLE, event.network.as_json())
    print_line(f"This PowerShell is on the simulated network in {places.shown(home)}.", "green")
    print_line("It is no sandbox: your own files and programs are real. Leave it with: exit")
    # Ctrl-C stops a command at that prompt, and must not end the kit behind it.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.run(command.argv, cwd=home, env={**os.environ, **command.env}).returncode
    finally:
        signal.signal(signal.SIGINT, before)
