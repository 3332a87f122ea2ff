"""Results for other programs: JSON and JUnit XML."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from wintergames.errors import ExitCode
from wintergames.judging.results import Remark, Result, Verdict, exit_code
from wintergames.reports.escaping import visible
from wintergames.reports.failures import Failed
from wintergames.saving import save

TEXT_KEPT = 10_000
SKIPPED = (Verdict.NOT_RUN, Verdict.LEFT_OUT)


def json_entry(result: Result) -> dict[str, object]:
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
    difference = result.difference and {
        key: (text := getattr(result.difference, key)) and text[:TEXT_KEPT]
        for key in ("place", "expected", "actual")
    }
    kept = {key: text[:TEXT_KEPT] for key, text in texts.items()}
    entry |= {"args": list(result.case.arguments)} if result.case.arguments else {}
    return entry | kept | {"status": result.status, "difference": difference}


def write_json(
    results: Sequence[Result],
    path: Path,
    code: ExitCode | None = None,
    remarks: Sequence[Remark] = (),
) -> None:
    code = exit_code(results) if code is None else code
    report = {"exit_code": code, "results": list(map(json_entry, results))}
    report |= {"review": [remark._asdict() for remark in remarks]} if remarks else {}
    text = json.dumps(report, indent=2, ensure_ascii=False) + "\n"
    save(path, text.encode(errors="replace"))


def write_junit(results: Sequence[Result], path: Path) -> None:
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    def totals(group: Sequence[Result]) -> dict[str, str]:
        return {
            "tests": str(len(group)),
            "failures": str(sum(result.failed for result in group)),
            "errors": "0",
            "skipped": str(sum(result.verdict in SKIPPED for result in group)),
            "time": f"{sum(result.seconds for result in group):.3f}",
        }

    def add_case(suite: Element, result: Result) -> None:
        case = SubElement(suite, "testcase", name=visible(result.case.name))
        case.set("classname", visible(f"{result.event.id}.{result.program.language_id}"))
        case.set("time", f"{result.seconds:.4f}")
        if result.verdict in SKIPPED:
            SubElement(case, "skipped", message=visible(result.reason))
        elif result.failed:
            failure = SubElement(case, "failure", message=visible(result.reason))
            failure.set("type", str(result.verdict))
            # XML cannot hold control characters, even escaped.
            failure.text = "\n".join(map(visible, Failed(result).described().as_text().split("\n")))

    report = Element("testsuites", {"name": "wintergames"} | totals(results))
    for event, run in groupby(results, lambda result: result.event):
        group = list(run)
        suite = SubElement(report, "testsuite", {"name": visible(event.id)} | totals(group))
        for result in group:
            add_case(suite, result)
    indent(report)
    save(path, tostring(report, encoding="utf-8", xml_declaration=True) + b"\n")
