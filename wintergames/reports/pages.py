"""Fill in a page's template. Every value is escaped, unless it is `Markup`."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wintergames.wording import counted

TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> bytes:
    page = TEMPLATES.get_template(template).render(counted=counted, **values)
    return page.encode(errors="replace")
