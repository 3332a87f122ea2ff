"""`invoke bench`. Every ratio compares two things measured in the same run, on the same cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    functions,
    grading,
    growth,
    judge_speed,
    memory,
    refusals,
    speed,
    wrong_answers,
)
from benchmarks.measuring import CORES, Row, kit
from wintergames.errors import ExitCode, unknown
from wintergames.reports.console import new_table, print_status, screen

BENCHMARKS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "check": speed.check_against_oj,
    "judge": judge_speed.judge_against_oj,
    "functions": functions.function_against_text,
    "wrong": wrong_answers.wrong_against_right,
    "loops": wrong_answers.busy_loops,
    "javascript": wrong_answers.javascript_warm_against_fresh,
    "grade": grading.grade_against_oj,
    "regrade": grading.regrade,
    "class-size": grading.class_size,
    "roster": grading.roster_size,
    "vbscript": speed.with_and_without_vbscript,
    "refusals": refusals.costs,
    "hosts": speed.warm_against_fresh,
    "fuzz": speed.fuzz_against_oj,
    "build": speed.batch_against_single_builds,
    "list": speed.list_against_version,
    "memory": memory.peaks,
    "growth": growth.against_a_tenth,
}


def measure(only: Sequence[str]) -> ExitCode:
    if strangers := [name for name in only if name not in BENCHMARKS]:
        raise unknown("benchmark", strangers[0], BENCHMARKS)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    print_status("Installing and building first, so that neither is timed...")
    kit("setup")
    rows: list[Row] = []
    for name in only or BENCHMARKS:
        print_status(f"Measuring {name}...")
        with TemporaryDirectory(prefix="wintergames-bench-") as scratch:
            for row in BENCHMARKS[name](Path(scratch)):
                print_status(f"  {row.work}: {row.measured}; {row.against}; {row.result}")
                rows.append(row)
    table = new_table("Work", "Measured", "Against", "Result", "Target", "")
    for *texts, met in rows:
        table.add_row(*map(str, texts), "met" if met else "MISSED")
    screen().print(table)
    return ExitCode.PASSED if all(row.met for row in rows) else ExitCode.FAILED
