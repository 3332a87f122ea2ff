"""The built-in events as a whole. `validate --strict` checks each one, and CI runs that."""

import pytest

from support import CATALOG, EVENTS, LANGUAGES, REFERENCE_LANGUAGES
from wintergames import places
from wintergames.catalog.stored import stored_cases
from wintergames.organising.contents import check_contents


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {"__pycache__"}


def test_every_folder_is_an_event_with_an_alias_and_rules_of_its_own():
    ids = {event.id for event in EVENTS}
    assert not CATALOG.broken
    assert names_in(places.FIXTURES) == ids | {"README.md", "divisions.toml", "_shared"}
    assert len({event.alias for event in EVENTS}) == len(ids) > 0
    assert all("inputs" in event.defines for event in EVENTS)


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES, ids=lambda language: language.id)
def test_a_language_has_one_program_an_event_and_nothing_else(language):
    programs = {language.solution(event.id).name for event in EVENTS if not event.function}
    present = names_in(language.solution("bowling").parent) - {"common"}
    assert present == programs if language.time_factor == 1 else present <= programs


def test_validate_finds_nothing_in_their_folders():
    for event in EVENTS:
        assert list(check_contents(event, stored_cases(event), CATALOG, LANGUAGES)) == [], event.id
        assert "## Example" in event.statement
        assert "could not be confirmed" not in event.statement
        assert (
            f"| `{event.id}` | `{event.alias}` |" in (places.CONTENT / "docs/events.md").read_text()
        )


def test_solutions_import_nothing_from_the_kit():
    for source in (places.CONTENT / "python").rglob("*.py"):
        assert "import wintergames" not in source.read_text(encoding="utf-8")
        assert "from wintergames" not in source.read_text(encoding="utf-8")


def test_rules_import_nothing_of_the_kit_but_authoring():
    for source in [*places.FIXTURES.glob("*/rules.py"), *places.FIXTURES.glob("_shared/*.py")]:
        assert "wintergames" not in source.read_text("utf-8").replace("wintergames.authoring", "")
