"""Points by division and language."""

from collections.abc import Sequence
from dataclasses import dataclass

from wintergames.catalog.event import DIVISIONS, Event, all_events
from wintergames.languages.language import all_languages
from wintergames.practice.progress import Progress


@dataclass(frozen=True)
class Scorecard:
    columns: list[str]
    rows: dict[str, list[int]]
    sentence: str


def language_titles(progress: Progress) -> dict[str, str]:
    """The kit's languages, and then any other in which the learner has solved something."""
    others = sorted({language for days in progress.solved.values() for language in days})
    titles = {language.id: language.title for language in all_languages()}
    return titles | {language: language for language in others if language not in titles}


def scorecard(progress: Progress) -> Scorecard:
    titles = language_titles(progress)

    def points(events: Sequence[Event]) -> list[int]:
        return [
            *(sum(e.points for e in events if name in progress.languages(e)) for name in titles),
            sum(event.points for event in events if progress.languages(event)),
            sum(event.points for event in events),
        ]

    events = all_events()
    rows = {name: points([e for e in events if e.division == name]) for name in DIVISIONS}
    rows["total"] = *_, won, possible = points(events)
    solved = sum(bool(progress.languages(event)) for event in events)
    sentence = f"{solved} of {len(events)} events solved, for {won} of {possible} points."
    return Scorecard([*titles.values(), "Any", "Out of"], rows, sentence)
