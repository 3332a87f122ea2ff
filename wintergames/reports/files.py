"""Results for other programs: JSON and JUnit XML."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from wintergames.judging.results import Result, Verdict, exit_code
from wintergames.reports.failures import describe
from wintergames.reports.text import visible

TEXT_KEPT = 10_000


def _entry(result: Result) -> dict[str, object]:
    entry: dict[str, object] = {
        "event": result.event.id,
        "language": result.program.language_id,
        "case": result.case.name,
        "verdict": result.verdict,
        "seconds": round(result.seconds, 4),
    }
    if result.passed:
        return entry
    texts = {
        "reason": result.reason,
        "about": result.case.about,
        "input": result.case.text,
        "output": result.answer.text if result.answer else "",
        "stderr": result.stderr,
        "transcript": result.transcript,
        "note": result.note,
        "repeat": result.repeat,
    }
    difference = result.difference and {
        key: text and text[:TEXT_KEPT] for key, text in asdict(result.difference).items()
    }
    kept = {key: text[:TEXT_KEPT] for key, text in texts.items()}
    return entry | kept | {"status": result.status, "difference": difference}


def write_json(results: Sequence[Result], path: Path) -> None:
    report = {"exit_code": exit_code(results), "results": list(map(_entry, results))}
    text = json.dumps(report, indent=2, ensure_ascii=False) + "\n"
    path.write_text(text, encoding="utf-8", errors="replace")


def write_junit(results: Sequence[Result], path: Path) -> None:
    from junitparser import Failure, JUnitXml, Skipped, TestCase, TestSuite

    def test_case(result: Result) -> TestCase:
        group = f"{result.event.id}.{result.program.language_id}"
        case = TestCase(visible(result.case.name), group, result.seconds)
        if result.verdict is Verdict.NOT_RUN:
            case.result = [Skipped(visible(result.reason))]
        elif result.failed:
            failure = Failure(visible(result.reason), str(result.verdict))
            failure.text = describe(result).as_text()
            case.result = [failure]
        return case

    report = JUnitXml("wintergames")
    for event, group in groupby(results, lambda result: result.event):
        suite = TestSuite(event.id)
        suite.add_testcases(list(map(test_case, group)))
        report.add_testsuite(suite)
    report.update_statistics()
    report.write(str(path), pretty=True)
