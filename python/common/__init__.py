"""Reading what people really type and save, so that each solution can be just its algorithm.

Input that follows the statement is always read literally. The forms beyond it are listed in
docs/input.md.
"""
