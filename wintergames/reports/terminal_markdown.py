"""Render a statement's Markdown for a terminal."""

import re

from wintergames.reports.console import rendered, screen
from wintergames.terminal import escape_control_chars

READING_WIDTH = 100
CODE_OR_TAG = re.compile(
    r"(?i)(?P<code>(`+).*?\2)|<(?P<script>su[bp])>(?P<text>.*?)</su[bp]>|<br\s*/?>"
    r"|(?P<picture><img\s[^<>]*>)"
)


def _tag_as_text(found: re.Match[str]) -> str:
    """Spell out a tag that the terminal would drop, so that `10<sup>9</sup>` is not `109`."""
    if found["script"]:
        sign = "^" if found["script"].lower() == "sup" else r"\_"
        text = found["text"]
        return sign + (text if text.isalnum() else f"({text})")
    return found["code"] or ("[A picture]" if found["picture"] else " ")


def for_terminal(markdown: str) -> str:
    """Render Markdown for the terminal. Code blocks stay as they are, so they can be copied."""
    from rich.markdown import Markdown

    text = ""
    for number, part in enumerate(re.split(r"(?m)^```.*\n?", escape_control_chars(markdown))):
        if number % 2:  # Every second part lies between fences.
            text += f"\n{part}\n"
        elif part.strip():
            if screen().no_color or not screen().is_terminal:  # Exact words must still stand out.
                part = re.sub(r"`[^`]+`", r"`` \g<0> ``", part)
            # Markdown could spell a control character as an entity.
            part = re.sub(r"&#(x0*[0189][0-9a-f]?|0*(1[2-5]\d|[1-3]?\d));", "", part, flags=re.I)
            page = Markdown(CODE_OR_TAG.sub(_tag_as_text, part), style="none", hyperlinks=False)
            text += rendered(page, min(screen().width, READING_WIDTH))
    return text
