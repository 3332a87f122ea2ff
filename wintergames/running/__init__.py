"""Run programs within limits, and leave nothing behind."""
