"""Which senders, in all the sources, are one person."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wintergames.errors import listed
from wintergames.grading.downloads import Sender
from wintergames.grading.naming import plain, told_apart
from wintergames.grading.roster import Roster, Student

Sent = tuple[int, Sender]
"""A sender, with the place of its source."""


class Identity(NamedTuple):
    name: str
    sent: list[Sent]
    student: Student | None = None
    doubt: str = ""
    """Why it could not be matched, for the organiser."""


def _has_namesakes(group: Sequence[Sent]) -> bool:
    """Whether a site knows them as more than one person."""
    numbers = Counter(source for source, sender in group if sender.moodle_number)
    ids = {sender.canvas_id for _, sender in group if sender.canvas_id}
    return len(ids) > 1 or any(count > 1 for count in numbers.values())


def _logins(sent: Sent, everyone: Sequence[Sent]) -> list[str]:
    """GitHub Classroom names a repository `ASSIGNMENT-LOGIN`, and both may hold hyphens."""
    (source, sender), name = sent, sent[1].name
    if sender != Sender(name):
        return []
    others = [other.name for place, other in everyone if place == source and other != sender]
    starts = [place + 1 for place, letter in enumerate(name) if letter == "-"]
    shared = [at for at in starts if any(other.startswith(name[:at]) for other in others)]
    return [name[start:] for start in shared or starts]


def _by_name(unmatched: Sequence[Sent], doubts: dict[Sent, str]) -> Iterator[Identity]:
    name_of = {sender.canvas_id: sender.name for _, sender in unmatched if sender.canvas_id}
    groups: dict[str, list[Sent]] = defaultdict(list)
    for sent in unmatched:
        groups[name_of.get(sent[1].canvas_id, sent[1].name)].append(sent)
    for name, group in groups.items():
        people: dict[object, list[Sent]] = defaultdict(list)
        for source, sender in sorted(group, key=lambda sent: (sent[1][1:], sent[0])):
            own = sender.canvas_id or (sender.moodle_number and (source, sender.moodle_number))
            people[own if _has_namesakes(group) else ""].append((source, sender))
        is_unsure = len({source for source, _ in group}) > 1 and len(people) > 1
        is_unsure &= not all(sender.canvas_id for _, sender in group)
        unsure = "It is the name of several people, who cannot be matched across sources."
        for own_sent in people.values():
            yield Identity(name, own_sent, doubt=doubts.get(own_sent[0], unsure * is_unsure))


def identify(everyone: Sequence[Sent], roster: Roster | None) -> list[Identity]:
    """By name. Nobody is guessed, and no two have one name."""
    matched: dict[Student, list[Sent]] = {each: [] for each in (roster.students if roster else [])}
    doubts: dict[Sent, str] = {}
    for sent in everyone if roster else []:
        assert roster
        found = roster.matching(sent[1].name, sent[1].canvas_id, _logins(sent, everyone))
        if len(found) == 1:
            matched[next(iter(found))].append(sent)
        elif found:
            rows = listed(student.name for student in roster.students if student in found)
            doubts[sent] = f"It matches more than one row of the roster: {rows}."
        else:
            doubts[sent] = "It matches no row of the roster."
    for student, group in matched.items():
        if _has_namesakes(group):
            unsure = [
                sent for sent in group if sent[1].canvas_id not in filter(None, student.details)
            ]
            matched[student] = [sent for sent in group if sent not in unsure]
            doubts |= dict.fromkeys(unsure, f"Another person matches {student.name}'s row too.")
    people = [Identity(student.name, group, student) for student, group in matched.items()]
    people += _by_name(list(doubts) if roster else everyone, doubts)
    names = told_apart([person.name for person in people])
    named = (person._replace(name=name) for person, name in zip(people, names, strict=True))
    return sorted(named, key=lambda person: (plain(person.name), person.name))
