"""Generated inputs: the same for every program, and made only once."""

import pytest

from support import find_event
from wintergames import places
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.rules_process import close_idle_workers
from wintergames.judging.inputs import cases
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.inputs.generating import generate, shrink
from wintergames.organising.new_event import new_event


def fingerprints(event, seed, wanted=12):
    return [generated.case.fingerprint for generated in generate(event.rules, seed, wanted)]


@pytest.mark.parametrize("name", ["bowling", "get-together", "blackjack"])
def test_a_seed_repeats_the_generated_inputs(name):
    """`validate` tries that on every event."""
    event = find_event(name)
    assert fingerprints(event, 1, 5) == fingerprints(event, 1, 5) != fingerprints(event, 2, 5)


def test_loaded_modules_do_not_change_the_inputs(write, folder):
    """This guards the private names of Hypothesis that `generating` sets."""
    write("numbers_of_mine.py", f"NUMBERS = {list(range(1001, 9999, 7))}")
    write("games/numbers/README.md", "# Numbers")

    def inputs(setup):
        rules = f"""
            import sys; sys.path.append({str(folder)!r}); {setup}
            from hypothesis import strategies as st
            from wintergames.authoring import Case, Rules
            RULES = Rules(st.integers(0, 9999).map(str).map(Case))"""
        write("games/numbers/rules.py", rules)
        close_idle_workers()
        return fingerprints(Catalog(folder / "games").find("numbers"), 0, 80)

    plain = inputs("")
    assert inputs("import numbers_of_mine") == plain
    unpatch = "from wintergames.judging.inputs import generating as g; g._make_seeds_repeat = int"
    assert inputs(f"import numbers_of_mine; {unpatch}") != plain  # Or the patch is not needed.
    close_idle_workers()


def test_a_strategy_with_few_inputs_gives_them_all():
    assert len(fingerprints(find_event("count-yourself"), 0, 200)) == 16


def test_inputs_are_kept_under_the_content_of_the_rules_and_the_model(
    judge, folder, monkeypatch, empty_cache
):
    monkeypatch.setenv("WINTERGAMES_CACHE", empty_cache["WINTERGAMES_CACHE"])
    new_event("snow", folder)
    home, made = folder / "snow", []
    (home / "event.toml").write_text("generated = 7")
    monkeypatch.setattr(cases, "generate", lambda *a: made.append(a) or generate(*a))

    def inputs(seed=0):
        return [
            g.case
            for g in GeneratedCases(judge, Catalog(folder).find("snow"), seed).all(original=False)
        ]

    first = inputs()
    assert (len(first), inputs(), len(made)) == (7, first, 1)
    assert inputs(seed=1) != first
    (home / "solutions/solution.py").write_text("print('another')")
    assert {case.expected.text for case in inputs()} == {"another\n"}
    (home / "rules.py").write_text((home / "rules.py").read_text().replace("(0, 1000)", "(5, 5)"))
    fives = inputs()
    assert {word for case in fives for word in case.text.split()} == {"5"}
    for path in (places.cache() / "generated").iterdir():
        path.write_bytes(path.read_bytes()[:-9])
    assert (inputs(), len(made)) == (fives, 5)


@pytest.mark.parametrize("name", ["card-shuffle", "card-names", "double-dice"])
def test_original_inputs_are_as_many_and_within_the_sources_range(name):
    from test_stored_cases import widenings

    event = find_event(name)
    cases = [generated.case for generated in generate(event.rules, 0, 30)]
    assert all(set(widenings(name, case.text)) <= set(case.beyond) for case in cases)
    assert any(case.beyond for case in cases)
    assert len(list(generate(event.rules, 0, 30, lambda case: not case.beyond))) == 30


@pytest.mark.parametrize("seed", range(3))
def test_shrinking_drops_lines_that_took_many_choices(seed):
    def fails(case):
        return case.text != case.text.upper()

    rules = find_event("roman-numerals").rules
    found = next(each for each in generate(rules, seed, 200) if fails(each.case))
    assert shrink(rules, found, fails, 15).text.split() == ["i"]
