"""Squashing Bugs: files at several depths, with ages on both sides of ten days."""

from hypothesis import strategies as st

from wintergames.catalog.case import Case, File
from wintergames.events._folders import files_in
from wintergames.judging.rules import Rules

# None is so near ten days that the time a run takes could change the answer.
_AGE_DAYS = st.sampled_from([30, 0, 2, 9.6, 9.9, 10.1, 10.6, 11.5, 400])
_DATA = st.sampled_from([b"a\n", b"", b"a\r\nb\r\n", b"a", "é雪\n".encode(), b"\xef\xbb\xbfa\n"])
_FOLDERS = [
    "Scripts",
    "Scripts/inner",
    "Scripts/inner/far down",
    "Scripts/folder.txt",
    "Scripts/old",
    "old",
]
_FILES = files_in(_FOLDERS, st.builds(File, _DATA, _AGE_DAYS))

RULES = Rules(inputs=_FILES.map(lambda files: Case(files=files)))
