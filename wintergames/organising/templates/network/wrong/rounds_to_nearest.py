# Mistake: it rounds to the nearest gigabyte, and not down.
import csv
from pathlib import Path


def get_memory(computer_name):
    report = []
    for name in computer_name:
        folder = Path("computers", name)
        state = folder / "state.txt"
        if not folder.is_dir() or (state.exists() and "down" in state.read_text()):
            continue
        [system] = csv.DictReader((folder / "Win32_ComputerSystem.csv").read_text().splitlines())
        memory = int(system["TotalPhysicalMemory"])
        report.append({"ComputerName": name, "MemoryGB": round(memory / 2**30)})
    return report
