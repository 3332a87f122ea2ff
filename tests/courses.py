"""A teacher's folder with two events, in which a test hands in entries and grades them."""

import csv
import json
import zipfile

from wintergames.organising.new_event import new_event

RIGHT, WRONG = "import sys; print(sum(map(int, sys.stdin)))", "print(input())"
ONE = ("--event", "snowfall")


def zipped(path, members):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


class Course:
    def __init__(self, kit, folder, write):
        self.kit, self.folder, self.write = kit, folder, write
        for name in ("snowfall", "hail"):
            new_event(name, folder / "games")
            (folder / "games" / name / "rules.py").unlink()

    def hand_in(self, source, files):
        if source.endswith(".zip"):
            return zipped(self.folder / source, files)
        return [self.write(f"{source}/{name}", text) for name, text in files.items()]

    def grade(self, *arguments, code=0, **more):
        """The gradebook's rows, by name."""
        run = self.kit("grade", *arguments, "--games", "games", "--no-sandbox", **more)
        self.said = " ".join((run.stdout + run.stderr).split())
        assert run.returncode == code, self.said
        if code == 2:
            return None
        self.header, *rows = csv.reader(self.text("gradebook.csv").splitlines())
        self.json = json.loads(self.text("results.json"))
        return {name: cells for name, *cells in rows}

    def text(self, name):
        return (self.folder / "results" / name).read_text("utf-8-sig")
