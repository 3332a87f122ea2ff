"""Solve, cross-check and practise the Winter Scripting Games."""
