"""Generated inputs, and a checker, since several pairs may fit."""

from hypothesis import strategies as st

from wintergames.authoring import Case, RuleError, Rules, as_case


@st.composite
def loads(draw: st.DrawFn) -> list[str]:
    sledges = draw(st.lists(st.integers(1, 100), min_size=2, max_size=20))
    first, second, *_ = draw(st.permutations(sledges))
    return [str(first + second), " ".join(map(str, sledges))]


def check(case: Case, lines: list[str]) -> None:
    load, *sledges = map(int, case.text.split())
    carries = {str(place): weight for place, weight in enumerate(sledges, start=1)}
    places = " ".join(lines).split()
    if len(places) != 2 or not set(places) <= carries.keys():
        raise RuleError("two places", f"The answer is two places from 1 to {len(sledges)}.")
    if places[0] == places[1]:
        raise RuleError("one sledge", f"It takes sledge {places[0]} twice.")
    if (carried := sum(carries[place] for place in places)) != load:
        raise RuleError("load", f"Those sledges carry {carried}, and the load is {load}.")


RULES = Rules(inputs=as_case(loads()), check=check)
