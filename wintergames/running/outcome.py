"""Where a language module that was written for version 1.0 or 1.1 finds these names."""

from wintergames.execution.spec import MB, Command

__all__ = ["MB", "Command"]
