"""Parse a statement's Markdown. A few harmless HTML tags count, and any other stays text."""

import re
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

TAG = re.compile(
    r"<(?:(?P<plain>br\s*/?|/?su[bp])|img(?P<attributes>\s[^<>]{0,2000}))>", re.IGNORECASE
)
ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")


def _allowed_tag(state: StateInline, silent: bool) -> bool:
    """Read `<br>`, `<sup>`, `<sub>` or `<img>`. A picture keeps its address, text and width."""
    if not (tag := TAG.match(state.src, state.pos, state.posMax)):
        return False
    state.pos = tag.end()
    if silent:
        return True
    if tag["plain"]:
        state.push("html_inline", "", 0).content = tag[0]
        return True
    pairs = ATTRIBUTE.findall(tag["attributes"])
    given = {name.lower(): unescape("".join(value)) for name, *value in pairs}
    picture = state.push("image", "img", 0)
    picture.content, picture.children = given.get("alt", ""), []
    state.md.inline.parse(picture.content, state.md, state.env, picture.children)
    picture.attrs = {"src": given.get("src", ""), "alt": ""}
    if re.fullmatch(r"[0-9]{1,4}%?", width := given.get("width", "")):
        picture.attrs["width"] = width
    return True


MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
MARKDOWN.inline.ruler.before("html_inline", "allowed_tag", _allowed_tag)
