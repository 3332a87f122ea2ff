"""Results for other programs: JSON and JUnit XML."""

import io
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from wintergames.errors import ExitCode
from wintergames.files import save
from wintergames.judging.results import Difference, Remark, Result, Verdict, exit_code
from wintergames.reports.failures import Failed
from wintergames.terminal import visible

TEXT_KEPT = 10_000
SKIPPED = (Verdict.NOT_RUN, Verdict.LEFT_OUT)


def _json_difference(difference: Difference) -> dict[str, str | None]:
    texts = {
        "place": difference.place,
        "expected": difference.expected,
        "actual": difference.actual,
    }
    return {key: text and text[:TEXT_KEPT] for key, text in texts.items()}


def json_entry(result: Result) -> dict[str, object]:
    """Return a result as JSON has it. One that is no pass has its evidence too, cut if long."""
    entry: dict[str, object] = {
        "event": result.event.id,
        "language": result.program.language_id,
        "case": result.case.name,
        "verdict": result.verdict,
        "seconds": round(result.seconds, 4),
    }
    if result.passed:
        return entry | ({"note": result.note} if result.note else {})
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
    if result.case.arguments:
        entry["args"] = list(result.case.arguments)
    entry |= {key: text[:TEXT_KEPT] for key, text in texts.items()}
    difference = _json_difference(result.difference) if result.difference else None
    return entry | {"status": result.status, "difference": difference}


def write_json(
    results: Sequence[Result],
    path: Path,
    code: ExitCode | None = None,
    remarks: Sequence[Remark] = (),
) -> None:
    """Write the results to `path`, with `code` or else the exit code that they give."""
    code = exit_code(results) if code is None else code
    report = {"exit_code": code, "results": list(map(json_entry, results))}
    if remarks:
        report["review"] = [remark._asdict() for remark in remarks]
    text = json.dumps(report, indent=2, ensure_ascii=False) + "\n"
    save(path, text.encode(errors="replace"))


def write_junit(results: Sequence[Result], path: Path) -> None:
    """Write a JUnit XML file, with a suite for each event."""
    from junitparser import Failure, JUnitXml, Skipped, TestCase, TestSuite

    def test_case(result: Result) -> TestCase:
        group = visible(f"{result.event.id}.{result.program.language_id}")
        case = TestCase(visible(result.case.name), group, round(result.seconds, 4))
        if result.verdict in SKIPPED:
            case.result = [Skipped(visible(result.reason))]
        elif result.failed:
            failure = Failure(visible(result.reason), str(result.verdict))
            # XML cannot hold control characters, even escaped.
            failure.text = "\n".join(map(visible, Failed(result).described().as_text().split("\n")))
            case.result = [failure]
        return case

    report = JUnitXml("wintergames")
    for event, own in groupby(results, lambda result: result.event):
        suite = TestSuite(visible(event.id))
        suite.add_testcases(list(map(test_case, own)))
        report.add_testsuite(suite)
    report.update_statistics()
    report.write(xml := io.BytesIO())
    save(path, xml.getvalue() + b"\n")
