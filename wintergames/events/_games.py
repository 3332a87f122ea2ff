"""What the dialogues have in common."""

from hypothesis import strategies as st

from wintergames.catalog.case import Case

# How many games to play, and a seed for the referee's moves.
ORDERS = st.builds(
    lambda games, seed: Case(f"{games} {seed}\n"), st.integers(1, 12), st.integers(0, 9999)
)
