"""The course sites whose gradebooks `grade` reads, and fills in for upload."""

from collections.abc import Mapping, Sequence

from wintergames.grading.sites.canvas import Canvas
from wintergames.grading.sites.moodle import Moodle
from wintergames.grading.sites.site import Site


def site_of(header: Sequence[str], points_possible: Mapping[str, str]) -> Site | None:
    """Return the site that wrote a roster with this header, if any did."""
    if Canvas.wrote(header, points_possible):
        return Canvas(header, points_possible)
    return Moodle() if Moodle.wrote(header) else None
