"""A learner's points, by division and by language."""

from collections.abc import Sequence
from dataclasses import dataclass

from wintergames.catalog.event import Event
from wintergames.languages.lookup import Languages
from wintergames.practice.progress import Progress


@dataclass(frozen=True)
class Scorecard:
    """A table of points, with a row for each division, and a sentence that sums it up."""

    columns: list[str]
    rows: dict[str, list[int]]
    total: list[int]
    sentence: str


def language_titles(
    progress: Progress, events: Sequence[Event], languages: Languages
) -> dict[str, str]:
    """Return the titles, by id, of the languages that solve any of `events`, known ones first."""
    used = {language for event in events for language in progress.languages(event)}
    known = {language.id: language.title for language in languages if language.id in used}
    return known | {language: language for language in sorted(used - known.keys())}


def scorecard(progress: Progress, events: Sequence[Event], languages: Languages) -> Scorecard:
    """Add up the points won in each language and in any, and the points that can be won."""
    titles = language_titles(progress, events, languages)
    by_language = titles if len(titles) > 1 else {}  # One language alone has all the points.
    won_in = "Any" if by_language else next(iter(titles.values()), "Points")

    def points(some: Sequence[Event]) -> list[int]:
        return [
            *(sum(e.points for e in some if name in progress.languages(e)) for name in by_language),
            sum(event.points for event in some if progress.languages(event)),
            sum(event.points for event in some),
        ]

    divisions = dict.fromkeys(event.division for event in events)
    rows = {name: points([e for e in events if e.division == name]) for name in divisions}
    total = points(events)
    won, possible = total[-2:]
    solved = sum(bool(progress.languages(event)) for event in events)
    sentence = f"{solved} of {len(events)} events solved, for {won} of {possible} points."
    return Scorecard([*by_language.values(), won_in, "Out of"], rows, total, sentence)
