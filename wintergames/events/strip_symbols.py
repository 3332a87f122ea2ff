"""The Third Time Was Not a Charm: any text."""

from wintergames.events._prose import PROSE_LINES
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

RULES = Rules(inputs=as_case(PROSE_LINES))
