"""Give a returned value the shape of the expected one, where its language leaves that open.

A driver tags what JSON cannot say:

- `"$object": true` marks an object, whose field names match in any spelling. Its `$computed` lists
  the fields that are worked out on demand. They count only where they are asked for.
- `{"$time": […]}` is a date or a time, with each ISO 8601 text that it may stand for.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wintergames.catalog.function import contents, depth, loosely
from wintergames.catalog.moments import Moment, parse_moment
from wintergames.judging.matching import Matching

OBJECT, COMPUTED, TIME = "$object", "$computed", "$time"
MOST_SAMPLES = 100


def _as_boolean_or_number(value: Any, samples: Sequence[Any]) -> Any:
    """Turn Perl's 1, 0, "" or undef into true or false, or the reverse, as the samples have it."""
    kinds = {type(sample) for sample in samples}
    if kinds == {bool} and value in (0, 1, "", None):
        return bool(value)
    return int(value) if kinds == {int} and isinstance(value, bool) else value


@dataclass(frozen=True)
class Shapes:
    """What is known of one call's value."""

    expected: Sequence[Any]
    """The value that the call must give, in a list that is empty if that is not known."""
    examples: Sequence[Any]
    """The values that such calls give in the visible cases."""
    blurs_booleans: bool = False

    def conformed(self, value: Any) -> Any:
        """Return the value without its tags, spelled as the expected one is."""
        return self._conformed(value, self.expected, [*self.expected, *self.examples])

    def rolled_up(self, items: list[Any], matching: Matching, *, has_pipeline: bool) -> Any:
        """Return the conformed value of a function that returned these items, one by one.

        One item may mean itself or a list of one, and none may mean null or an empty list. This
        holds for the outermost list only: the language keeps every list inside it as it is.
        """
        if len(items) > 1:
            # PowerShell's `$x = f` gets the same from several items as from one list of them.
            is_one_row = has_pipeline and self.expected and depth(self.expected[0]) > 1
            if is_one_row and matching.same(self.expected[0], row := self.conformed([items])):
                return row
            return self.conformed(items)
        item = items[0] if items else None
        readings = [item, *([[]] if item is None else []), items]
        for reading in map(self.conformed, readings if self.expected else []):
            if matching.same(self.expected[0], reading):
                return reading
        samples = [sample for sample in [*self.expected, *self.examples] if sample is not None]
        if not (samples and isinstance(samples[0], list)):
            return self.conformed(item)
        if not isinstance(item, list):
            return self.conformed(readings[1])
        rows = next((sample for sample in samples if isinstance(sample, list) and sample), [])
        are_rows = all(isinstance(row, list) for row in rows)
        is_one_row = item and are_rows and depth(self.conformed(item)) < depth(rows)
        return self.conformed(items if is_one_row else item)

    def _conformed(self, value: Any, own: Sequence[Any], samples: Sequence[Any]) -> Any:
        """Conform one part of a value.

        `own` holds the part in the same place of the expected value, if there is one. `samples`
        holds the parts in like places of that value and of the examples.
        """
        if isinstance(value, list):
            items = [i for each in samples if isinstance(each, list) for i in each[:MOST_SAMPLES]]
            items, ours = items[:MOST_SAMPLES], own[0] if own and isinstance(own[0], list) else []
            return [self._conformed(v, ours[at : at + 1], items) for at, v in enumerate(value)]
        if not isinstance(value, dict):
            return _as_boolean_or_number(value, own or samples) if self.blurs_booleans else value
        ours = [table for table in own if isinstance(table, dict)]
        tables = [*ours, *(sample for sample in samples if isinstance(sample, dict))]
        # A tag's name is just a key if the expected value has it too.
        is_time = list(value) == [TIME] and not any(TIME in table for table in tables)
        if is_time and isinstance(value[TIME], list) and value[TIME]:
            return self._time(value[TIME], own, samples)
        if value.get(OBJECT) is True and not any(OBJECT in table for table in tables):
            value = _fields(value, tables)
        return {
            name: self._conformed(
                field, [t[name] for t in ours if name in t], [t[name] for t in tables if name in t]
            )
            for name, field in value.items()
        }

    @cached_property
    def _spellings(self) -> dict[Moment, str]:
        """The text that the expected value has for each of its dates and times."""
        texts = contents(list(self.expected))
        return {moment: text for text in texts if (moment := parse_moment(text))}

    def _time(self, readings: Sequence[Any], own: Sequence[Any], samples: Sequence[Any]) -> Any:
        """Return the expected text for a returned time, or else text in the samples' style."""
        moments = [moment for moment in map(parse_moment, readings) if moment]
        if not moments:
            return readings[0]
        if own and parse_moment(own[0]) in moments:
            return own[0]
        if known := [self._spellings[each] for each in moments if each in self._spellings]:
            return known[0]
        like = next(filter(None, map(parse_moment, [*own, *samples])), moments[0])
        moment = min(moments, key=lambda each: bool(each.clock.tzinfo) != bool(like.clock.tzinfo))
        return str(moment.written(as_date=like.is_date and moment.is_midnight))


def _fields(marked: dict[str, Any], tables: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Return an object's fields as the `tables` spell them, without unasked computed ones."""
    names = {loosely(name): name for table in reversed(tables) for name in table}
    computed = marked.get(COMPUTED) if tables else None
    unasked = (
        [n for n in computed if loosely(str(n)) not in names] if isinstance(computed, list) else []
    )
    return {
        names.get(loosely(name), name): field
        for name, field in marked.items()
        if name not in (OBJECT, COMPUTED, *unasked)
    }
