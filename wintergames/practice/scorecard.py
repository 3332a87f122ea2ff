"""Points by division and language."""

from collections.abc import Sequence
from dataclasses import dataclass

from wintergames.catalog.event import Event
from wintergames.languages.lookup import Languages
from wintergames.practice.progress import Progress


@dataclass(frozen=True)
class Scorecard:
    columns: list[str]
    rows: dict[str, list[int]]
    total: list[int]
    sentence: str


def language_titles(progress: Progress, languages: Languages) -> dict[str, str]:
    """The languages of the model answers, and any other in which the learner solved something."""
    used = {progress.current_id(stored) for days in progress.solved.values() for stored in days}
    known = {language.id: language.title for language in languages}
    shown = [*(language.id for language in languages.with_references), *sorted(used)]
    return {language: known.get(language, language) for language in shown}


def scorecard(progress: Progress, events: Sequence[Event], languages: Languages) -> Scorecard:
    titles = language_titles(progress, languages)

    def points(some: Sequence[Event]) -> list[int]:
        return [
            *(sum(e.points for e in some if name in progress.languages(e)) for name in titles),
            sum(event.points for event in some if progress.languages(event)),
            sum(event.points for event in some),
        ]

    divisions = dict.fromkeys(event.division for event in events)
    rows = {name: points([e for e in events if e.division == name]) for name in divisions}
    total = *_, won, possible = points(events)
    solved = sum(bool(progress.languages(event)) for event in events)
    sentence = f"{solved} of {len(events)} events solved, for {won} of {possible} points."
    return Scorecard([*titles.values(), "Any", "Out of"], rows, total, sentence)
