"""Strategies for the events that look for `.txt` files in a folder."""

from collections.abc import Sequence

from hypothesis import strategies as st

from wintergames.catalog.case import File

# These sort differently by code point, by lower case, by upper case and by a locale's rules.
_STEM = st.sampled_from(
    ["a", "B", "c", "A", "ab", "a b", "a-c", "a.b", "_z", "Z", "10", "9", "[a]"]
)
_ENDING = st.sampled_from([".txt", ".TXT", ".Txt"]) | st.sampled_from(
    [".txt", ".log", ".txt.bak", ".txt2", "txt"]
)
_NAME = st.builds("{}{}".format, _STEM, _ENDING)


def files_in(
    folders: Sequence[str], file: st.SearchStrategy[File]
) -> st.SearchStrategy[dict[str, File]]:
    """Files by path, spread over the folders. No two share a name, in any letter case."""
    entries = st.lists(
        st.tuples(st.sampled_from(folders), _NAME, file),
        max_size=8,
        unique_by=lambda entry: entry[1].lower(),
    )
    return entries.map(lambda found: {f"{folder}/{name}": f for folder, name, f in found})
