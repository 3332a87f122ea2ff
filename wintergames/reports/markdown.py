"""Render a statement's Markdown as HTML."""

from collections.abc import Callable

from markdown_it.token import Token
from markupsafe import Markup

from wintergames.catalog.markup import MARKDOWN

Pictures = Callable[[str], str | None]


def _picture(token: Token, pictures: Pictures | None) -> Token:
    """Give an image the address that `pictures` returns, or else replace it by its words."""
    if address := pictures and pictures(str(token.attrs["src"])):
        token.attrSet("src", address)
        return token
    return Token("text", "", 0, content=f"[{token.content or 'A picture'}]")


def as_html(markdown: str, *, top: int, pictures: Pictures | None = None) -> Markup:
    """Render `##` as a heading of level `top`. A picture needs an address from `pictures`."""
    tokens = MARKDOWN.parse(markdown)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = f"h{min(max(int(token.tag[1]) - 2, 0) + top, 6)}"
        token.children = token.children and [
            _picture(child, pictures) if child.type == "image" else child
            for child in token.children
        ]
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    html = html.replace("<pre>", '<pre tabindex="0">')
    html = html.replace("<table>", '<div class="scrolls statement" tabindex="0"><table>')
    return Markup(html.replace("</table>", "</table></div>"))
