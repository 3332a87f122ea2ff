"""Names for skaters, candidates, teams and artists."""

from hypothesis import strategies as st

# Their order by code point is not their order in a dictionary, and some begin with others.
_AWKWARD_NAMES = [
    "Ann",
    "Bo",
    "Cy",
    "Ann Lee",
    "Ann-Marie",
    "Anna",
    "de Vries",
    "Émile",
    "J. R. Snow",
    "Łucja",
    "O'Hara",
    "Zoë",
    "åke",
]

LATIN_NAMES = st.sampled_from(_AWKWARD_NAMES) | st.text("ABZabzÉéñ", min_size=1, max_size=4)
"""Latin letters, with spaces, dots, hyphens or apostrophes inside."""

FREE_NAMES = LATIN_NAMES | st.sampled_from(
    ["ann", "ANN", "0", "007", "7", "$1 (B*)", "100%s", "{0}", "#9", "Two  Spaces", "雪", "Ice 🧊"]
)
"""Anything but commas, double quotes and spaces at the ends."""
