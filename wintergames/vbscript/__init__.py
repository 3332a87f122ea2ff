"""A stand-in for Microsoft's `cscript`, built on asppy. See docs/vbscript.md.

It runs as a program of its own, and imports nothing else of the kit.
"""

MISSING_OBJECT_STATUS = 69
MISSING_OBJECT_MESSAGE = "The script needs a Windows object that the kit lacks: "
