"""Find events by the topics that they teach."""

import re
from collections.abc import Sequence
from textwrap import fill

from wintergames.catalog.event import Event
from wintergames.errors import InputError, listed


def as_typed(topic: str) -> str:
    """Return `topic` as one lower-case word with hyphens, which needs no quotes in a shell."""
    return "-".join(re.findall(r"[^\s_-]+", topic.casefold()))


def known_topics(events: Sequence[Event]) -> list[str]:
    return sorted({as_typed(topic) for event in events for topic in event.topics} - {""})


def on_topic(events: Sequence[Event], topic: str) -> list[Event]:
    """Return the events that list `topic`, or all of them if `topic` is empty."""
    if not topic:
        return list(events)
    wanted, known = as_typed(topic), known_topics(events)
    if wanted not in known:
        choices = f"The topics are {listed(known)}." if known else "No event lists any."
        message = f"There is no topic {topic!r}. {choices}"
        raise InputError(fill(message, width=80, break_on_hyphens=False))
    return [event for event in events if wanted in map(as_typed, event.topics)]
