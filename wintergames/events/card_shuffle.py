"""Card Shuffle: 52 numbers of every size, over any number of lines."""

from wintergames.events._picks import over_lines, picks
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

RULES = Rules(inputs=as_case(over_lines(picks(52))))
