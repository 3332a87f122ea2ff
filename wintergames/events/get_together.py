"""Let's Get Together: text files among other files and subfolders, and perhaps an older result."""

from hypothesis import strategies as st

from wintergames.catalog.case import Case, File
from wintergames.events._folders import files_in
from wintergames.events._text import as_text
from wintergames.judging.rules import Rules

_LINE = st.text("abc0 \té雪🎿", max_size=5)
_LINES = st.lists(_LINE, min_size=1, max_size=3) | st.lists(_LINE, max_size=1)
_FILE = as_text(_LINES).map(lambda text: File(text.encode()))
# Files directly inside Scripts/ are the ones that count, so they come up most.
_FOLDERS = ["Scripts"] * 4 + ["Scripts/inner", "Scripts/folder.txt"]
_OLDER_RESULT = {"Temp/Newfile.txt": File(b"An older result, longer than the new one.\r\n" * 3)}


def _case(scripts: dict[str, File], has_older_result: bool) -> Case:
    return Case(files=scripts | _OLDER_RESULT if has_older_result else scripts)


RULES = Rules(inputs=st.builds(_case, files_in(_FOLDERS, _FILE), st.booleans()))
