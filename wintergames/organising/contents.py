"""The checks of `validate` that read an event's folder, and run nothing."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from wintergames.catalog.case import Case, is_folder
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import HEADING, Event, read_statement
from wintergames.catalog.function import loosely, parse_value
from wintergames.catalog.manifest import CaseKeys
from wintergames.catalog.pictures import lost_pictures, pictures_of
from wintergames.catalog.schema import read_toml
from wintergames.catalog.stored import ANSWER_SUFFIXES, SECRET, entry_name
from wintergames.errors import InputError, counted, listed
from wintergames.execution.spec import Limits
from wintergames.judging.calls.cases import calls_of, has_big_integers
from wintergames.judging.compare import lines_of
from wintergames.judging.kinds import kind_of
from wintergames.judging.matching import Matching
from wintergames.languages.lookup import Languages
from wintergames.languages.program import (
    mistake_of,
    program_files,
    user_program,
    wrong_programs,
)
from wintergames.organising.findings import Finding, advice, error, style

EVENT_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
PARTS = {"README.md", "event.toml", "files", "secret", "solutions", "starters", "wrong"}
CASE_PARTS = (".in", *ANSWER_SUFFIXES, ".files", ".written")
MANY_CASES, FEW_CASES = 8, 3


def _check_names(event: Event, catalog: Catalog) -> Iterator[Finding]:
    """Check the event's id and its alias."""
    if not EVENT_ID.fullmatch(event.id):
        yield style("Name the folder in lower case with hyphens, so that its id is easy to type.")
    if event.alias and (other := catalog.find(event.alias)) is not event:
        yield error(f"The alias {event.alias} names {other.id}. Choose another in event.toml.")
    if event.built_in and not event.alias:
        yield style("Give it an `alias` in event.toml, as every built-in event has.")


def _as_value(text: str) -> list[str]:
    """Spell JSON in one way, so that its layout does not count."""
    try:
        return [Matching().key(parse_value(text))]
    except ValueError:
        return lines_of(text)


def _check_statement(event: Event) -> Iterator[Finding]:
    """Check the title and the pictures of README.md."""
    heading = HEADING.match(read_statement(event.home))
    if not heading or heading[1] != event.title:
        yield style(f"Start README.md with its title: # {event.title}")
    for address in lost_pictures(event):
        yield advice(f"README.md shows {address}, which is no picture that entrants can get.")


def _takes_only_the_stored_answer(event: Event) -> bool:
    """Return whether an output whose lines differ from the stored answer's is sure to be wrong."""
    is_lenient = (
        event.default_validator
        or event.tokens
        or event.tolerance
        or event.ignore_case
        or event.ordered is not True
    )
    return kind_of(event).comparison.has_one_answer and not is_lenient


def _check_examples(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check that each example in README.md is a visible case, with that case's answer."""
    blocks = re.findall(r"(?ms)^```(input|output)\n(.*?)^```", event.statement)
    if not blocks and any(case.expected and case.expected.text for case in cases):
        yield style("Show an example in README.md, in fences marked ```input and ```output.")
    read = _as_value if event.function else lines_of
    stored = [(read(c.text), read(c.expected.text)) for c in cases if c.expected and not c.secret]
    given = None
    for label, block in blocks:
        if label == "input":
            given = read(block)
            continue
        # An output with no input before it may be the answer of any visible case.
        answers = [answer for text, answer in stored if given in (None, text)]
        if read(block) not in answers:
            if given is None or not answers:
                yield advice(
                    "An example in README.md is no visible case. Store it, to keep it true."
                )
            elif not event.validator:
                report = error if _takes_only_the_stored_answer(event) else advice
                yield report("An example in README.md has another output than its case. Mend one.")
        given = None
    if given is not None:
        yield advice("An example in README.md has an input and no output. Add the output.")


def _check_case_tables(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check `[cases]` and `[groups]` in event.toml against the stored cases."""
    entries = {entry_name(event, case.name): case for case in cases}
    as_written = read_toml(event.home / "event.toml").get("cases", {})
    for name, entry in event.cases.items():
        if name not in entries:
            yield error(f"event.toml describes a case {name}, but there is no {name}.in. Add it.")
            continue
        for key in sorted(as_written[name].keys() - CaseKeys.__annotations__.keys()):
            yield advice(f"The kit ignores `{key}` in [cases.{name}]. Check its spelling.")
        timed = {*entry.get("ages", {}), *entry.get("modified", {})}
        for path in sorted(timed - entries[name].files.keys()):
            yield error(f"[cases.{name}] gives a time for {path}, which is not among its files.")
    for group in event.groups:
        if not any(case.name.startswith(f"{SECRET}{group}/") for case in cases):
            yield advice(f"[groups.{group}] has no case. Put its cases in {SECRET}{group}/.")
    if undescribed := [case.name for case in cases if len(case.about.split()) < 3]:
        yield style(
            f"Say in a sentence what each case tests, as `about` under [cases.NAME] in event.toml. "
            f"It is missing for {listed(undescribed)}."
        )


def _is_longer_than(megabytes: int, event: Event, case: Case) -> bool:
    """Return whether even the shortest way to print the case's answer takes over `megabytes`."""
    most = megabytes * 2**20
    text = case.expected.text if case.expected else ""
    if len(text) < most // 4:  # A character takes four bytes at most.
        return False
    if event.function:
        text = json.dumps(parse_value(text), ensure_ascii=False, separators=(",", ":"))
    else:
        text = " ".join(text.split()) if event.tokens else "\n".join(lines_of(text))
    return len(text.encode(errors="replace")) > most


def _check_function_keys(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check that the keys of `[function]` name what the cases have."""
    if not (function := event.function):
        return
    calls = [call for case in cases for call in calls_of(event, case)]
    arguments = {loosely(name) for call in calls for name in call.arguments}
    for key, names in ("pipeline", [function.pipeline]), ("types", list(function.types)):
        for name in (name for name in names if name and loosely(name) not in arguments):
            yield error(f"`{key}` names {name}, which no case has as an argument.")
    for name in sorted(function.calls.keys() - {call.name for call in calls}):
        yield error(f"`calls` names {name}, which no case calls.")
    if has_big_integers(event) and not has_big_integers(event, visible_only=True):
        yield advice(
            "Only a secret case has a whole number past 2^53, so JavaScript and Perl get big "
            "integers from you, but not from a handout. Put one in a visible case."
        )


def _check_each_case(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check that no case repeats another, and that a program could pass each."""
    first: dict[int, Case] = {}
    output_mb = event.output_limit or Limits.output_mb
    for case in cases:
        twin = first.setdefault(case.fingerprint, case)
        if twin is not case:
            # A secret case, or one of a group, may well repeat a case from elsewhere.
            report = advice if Path(twin.name).parent == Path(case.name).parent else style
            yield report(
                f"The cases {twin.name} and {case.name} have one input. Change or drop one."
            )
        try:
            kind_of(event).check_case(case)
        except InputError as fault:
            yield error(str(fault))
        if missing := [n for n in event.folder.needs if not is_folder(n) and n not in case.files]:
            yield error(f"The case {case.name} lacks {listed(missing)}. Put it in files/.")
        if case.expected and case.expected.written and not event.folder.writes:
            yield error(f"{case.name}.written/ is judged only with `writes = true` under [folder].")
        if _is_longer_than(output_mb, event, case):
            yield error(
                f"The answer to {case.name} is over {output_mb} MB, which is more than a "
                "program may print. Make the case smaller."
            )


def _check_coverage(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check that there are enough cases, with a visible one and one with CRLF among them."""
    varies = kind_of(event).takes_generated_inputs
    # A user's event can do with few stored cases if it generates more.
    needs_many = varies and (event.built_in or "inputs" not in event.defines)
    wanted = MANY_CASES if needs_many else FEW_CASES
    if len(cases) < wanted:
        yield style(f"It has {counted(len(cases), 'case')}. Store {wanted} or more, one a trap.")
    if all(case.secret for case in cases):
        yield error("Every case is secret, so entrants can try nothing. Move one out of secret/.")
    texts = [] if event.function else [case.text for case in cases if case.text]
    if varies and event.input == "text" and texts and not any("\r\n" in text for text in texts):
        yield style("Add a case with CRLF line ends, which the rules for every event allow.")


def _check_stray_files(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Name the files in the event's folder that the kit does not use."""
    folders = {Path("secret"), *(folder for case in cases for folder in Path(case.name).parents)}
    known = {*PARTS, *(case.name + end for case in cases for end in CASE_PARTS)}
    known |= {Path(name).parts[0] for name in [event.validator, *pictures_of(event)] if name}
    known |= {path.as_posix() for folder in folders for path in (folder, folder / "files")}
    for path in sorted(path for folder in folders for path in (event.home / folder).glob("*")):
        name = path.relative_to(event.home).with_suffix(path.suffix.lower()).as_posix()
        is_helper = path.suffix == ".py" and event.rules_file and path.parent == event.home
        if known & {name, path.name} or is_helper or path.name.startswith((".", "_")):
            continue
        if path.suffix in CASE_PARTS:
            yield error(f"{name} belongs to no case. Add {path.stem}.in, or delete it.")
        else:
            yield advice(f"The kit does not use {name}. Move or delete it.")


def _check_teaching_aids(event: Event, languages: Languages) -> Iterator[Finding]:
    """Check that there are hints, and wrong programs that say what their mistake is."""
    if len(event.hints) < 2:
        yield style("Give two `hints` or more in event.toml: a nudge, and then the method.")
    wrong = wrong_programs(event, languages)
    if len(wrong) < 2:
        yield style("Put two plausible wrong programs in wrong/, to show that the cases bite.")
    for program in wrong:
        if not mistake_of(program).endswith("."):
            yield style(
                f"Start wrong/{program.source.name} with a comment such as "
                "`Mistake: it stops one short.`, which learners get as a likely cause."
            )


def _check_languages(event: Event, languages: Languages) -> Iterator[Finding]:
    """Name the programs in solutions/ and wrong/ that the kit cannot run."""
    for path in program_files(event.home / "solutions") + program_files(event.home / "wrong"):
        try:
            user_program(path, languages=languages)
        except InputError:
            yield advice(
                f"{path.relative_to(event.home)} is in no language that the kit knows, and is not "
                "run. Give it a shebang, or add its language to languages.toml."
            )


def check_contents(
    event: Event, cases: Sequence[Case], catalog: Catalog, languages: Languages
) -> Iterator[Finding]:
    """Run every check of this module on the event and its stored `cases`."""
    yield from _check_names(event, catalog)
    yield from _check_statement(event)
    yield from _check_examples(event, cases)
    yield from _check_case_tables(event, cases)
    yield from _check_each_case(event, cases)
    yield from _check_function_keys(event, cases)
    yield from _check_coverage(event, cases)
    yield from _check_stray_files(event, cases)
    yield from _check_teaching_aids(event, languages)
    yield from _check_languages(event, languages)
