"""`import`: from a Kattis problem package to an event."""
