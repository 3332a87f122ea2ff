"""Decide which person each sender is. Nobody is guessed: a doubtful sender gets an own row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from wintergames.errors import listed
from wintergames.grading.downloads import Sender
from wintergames.grading.naming import as_id, squashed, words_of_name
from wintergames.grading.roster import Roster
from wintergames.grading.sites.moodle import was_late
from wintergames.grading.standings import Person

CANVAS_ID = "canvasid"
"""The kind of id that a person who is on no roster gets from a Canvas download."""
IF_A_GROUP = "If it is a group's, give the roster a `Group` column."


def _are_namesakes(senders: Sequence[Sender]) -> bool:
    """Whether Canvas or Moodle knows these senders as more than one person."""
    in_moodle = Counter(sender.source for sender in senders if sender.moodle_number)
    canvas_ids = {sender.canvas_id for sender in senders if sender.canvas_id}
    return len(canvas_ids) > 1 or any(count > 1 for count in in_moodle.values())


def _logins(senders: Sequence[Sender]) -> dict[Sender, list[str]]:
    """Find the logins in one source's folders, which GitHub Classroom names `ASSIGNMENT-LOGIN`.

    Both parts may hold hyphens, so the assignment is the prefix that the most folders share.
    """
    plain = [each for each in senders if not each.site]
    prefixes = {
        sender: [sender.name[: hyphen.end()] for hyphen in re.finditer("-", sender.name)]
        for sender in plain
        if not re.search(r"\s", sender.name)
    }
    shared_by = Counter(prefix for own in prefixes.values() for prefix in own)
    logins = {
        sender: [sender.name[len(p) :] for p in own if shared_by[p] == shared_by[own[0]]]
        for sender, own in prefixes.items()
        if own and shared_by[own[0]] > 1
    }
    # A few folders that begin alike, such as mary-ann and mary-jo, are not an assignment's.
    return logins if 2 * len(logins) > len(plain) else {}


def _could_be(sender: Sender, person: Person) -> bool:
    """Whether the sender's name fits the person's, allowing one of them a middle name more."""
    name, words = squashed(sender.name), words_of_name(person.name)
    if as_id(sender.name) in person.ids.values():
        return True
    if person.is_nameless:
        return True
    in_full = [word for word in words if len(word) > 1]
    if len(in_full) > 1 and all(word in name for word in in_full):
        return True
    remainder, used = name, 0
    for word in sorted(words, key=len, reverse=True):
        if word in remainder:
            remainder, used = remainder.replace(word, "", 1), used + 1
    return not remainder and used >= min(2, len(words))


def _rows_by_number(sender: Sender, roster: Roster) -> list[Person]:
    return roster.with_id(sender.site_id) if sender.site_id else []


def _numbered_columns(senders: Sequence[Sender], roster: Roster) -> set[str]:
    """Return the kinds of id under which the roster has the numbers that this download uses."""
    return {
        kind
        for sender in senders
        for person in _rows_by_number(sender, roster)
        for kind, value in person.ids.items()
        if value == as_id(sender.site_id) and _could_be(sender, person)
    }


def _match(sender: Sender, roster: Roster, logins: list[str], numbered: set[str]) -> Person | str:
    """Return the sender's row of the roster, or else why there is no certain one."""
    if sender.is_anonymous:
        return "Canvas hides who it is. Enter its mark in SpeedGrader, or post the grades first."
    by_number = _rows_by_number(sender, roster)
    rows = [person for person in by_number if _could_be(sender, person)]
    if by_number and not rows:
        return f"Its number is that of {by_number[0].name}, but its name is not. {IF_A_GROUP}"
    by_name = roster.called(sender.name)
    if rows:
        rows = [person for person in rows if person in by_name] or rows + by_name
    elif sender.site_id and by_name and all(numbered & each.ids.keys() for each in by_name):
        return f"Its name is that of {by_name[0].name}, but its number is not."
    else:
        rows = by_name or list(dict.fromkeys(p for login in logins for p in roster.with_id(login)))
    if len(rows) > 1:
        return f"It matches more than one row of the roster: {listed(p.name for p in rows)}."
    if not rows:
        return f"It matches no row of the roster. {IF_A_GROUP if sender.site else ''}".strip()
    return rows[0]


def members(sender: Sender, roster: Roster | None) -> list[Person]:
    """Return the group that a site's download names in place of a person, if it does."""
    if not (roster and sender.site) or roster.called(sender.name):
        return []
    group = roster.in_group(sender.name)
    # Canvas gives a group's files the number of one of its members.
    numbered = _rows_by_number(sender, roster) if sender.canvas_id else []
    return [] if numbered and not set(numbered) & set(group) else group


def is_late_by_the_roster(sender: Sender, person: Person, roster: Roster | None) -> bool:
    """Whether Moodle's worksheet for this very download calls the person's work late."""
    if not (roster and sender.moodle_number and was_late(person)):
        return False
    return person in _rows_by_number(sender, roster) or person in members(sender, roster)


def _matches(senders: Sequence[Sender], roster: Roster) -> dict[Sender, Person | str]:
    """Match each sender with a row of the roster, or else say why there is no certain one."""
    by_source: dict[int, list[Sender]] = defaultdict(list)
    for sender in senders:
        by_source[sender.source].append(sender)
    matches: dict[Sender, Person | str] = {}
    for some in by_source.values():
        logins, numbered = _logins(some), _numbered_columns(some, roster)
        matches |= {each: _match(each, roster, logins.get(each, []), numbered) for each in some}

    by_person: dict[Person, list[Sender]] = defaultdict(list)
    for sender, match in matches.items():
        if isinstance(match, Person):
            by_person[match].append(sender)
    for person, own in by_person.items():
        if _are_namesakes(own):
            unsure = (each for each in own if person not in _rows_by_number(each, roster))
            matches |= dict.fromkeys(unsure, f"Another person matches {person.name}'s row too.")
    return matches


def _off_the_roster(doubts: dict[Sender, str]) -> Iterator[tuple[Person, list[Sender]]]:
    """Make people of senders. Those of one name are one person, unless a site tells them apart."""
    canvas_names = {sender.canvas_id: sender.name for sender in doubts if sender.canvas_id}
    by_name: dict[str, list[Sender]] = defaultdict(list)
    for sender in doubts:
        by_name[canvas_names.get(sender.canvas_id, sender.name)].append(sender)

    for name, senders in by_name.items():
        are_namesakes = _are_namesakes(senders)
        people: dict[object, list[Sender]] = defaultdict(list)
        for sender in sorted(senders, key=lambda s: (s.canvas_id, s.moodle_number, s.source)):
            account = sender.canvas_id or (sender.moodle_number and sender)
            people[account if are_namesakes else ""].append(sender)
        doubt = ""
        in_several_sources = len({sender.source for sender in senders}) > 1
        if are_namesakes and in_several_sources and not all(each.canvas_id for each in senders):
            doubt = "It is the name of several people, who cannot be matched across sources."
        for own in people.values():
            number = max(each.canvas_id for each in own)
            ids = {CANVAS_ID: as_id(number)} if number else {}
            yield Person(name, ids=ids, doubt=doubts[own[0]] or doubt), own


def identify(senders: Sequence[Sender], roster: Roster | None) -> dict[Person, list[Sender]]:
    """Return everyone on the roster, and everyone else who sent something, with their senders."""
    if roster is None:
        return dict(_off_the_roster(dict.fromkeys(senders, "")))
    people: dict[Person, list[Sender]] = {person: [] for person in roster.people}
    doubts = {}
    for sender in senders:
        for member in members(sender, roster):
            people[member].append(sender)
    individuals = [sender for sender in senders if not members(sender, roster)]
    for sender, match in _matches(individuals, roster).items():
        if isinstance(match, Person):
            people[match].append(sender)
        else:
            doubts[sender] = match
    return people | dict(_off_the_roster(doubts))
