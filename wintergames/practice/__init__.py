"""A learner's attempts, hints and progress, all in one folder that can move."""
