"""Free text, for the events that take any."""

import string

from hypothesis import strategies as st

# The ends of the ASCII letters and digits, and the characters just beyond them.
_EDGES = "azAZ09`{@[/:_"
# Letters, digits and spaces to Unicode, but not to ASCII. The Kelvin sign lower-cases to "k".
_LOOKALIKES = "éÉßıſ\N{KELVIN SIGN}Ж雪٣²\N{NO-BREAK SPACE}\N{EM SPACE}\N{LINE SEPARATOR}"
# One code point is not always one UTF-16 unit, or one mark on the page.
_ODD_WIDTHS = "🧊😀𝐀\N{COMBINING ACUTE ACCENT}"

_CHARACTERS = st.one_of(
    st.sampled_from(string.ascii_letters + string.digits),
    st.sampled_from("   \t"),
    st.sampled_from(_EDGES),
    st.sampled_from(string.punctuation),
    st.sampled_from(_LOOKALIKES),
    st.sampled_from(_ODD_WIDTHS),
)

_PIECES = _CHARACTERS | st.sampled_from(["Snow", "  ", "2008", "ice_age", "l'été, "])

PROSE_LINES = st.lists(st.lists(_PIECES, max_size=20).map("".join), max_size=6)
