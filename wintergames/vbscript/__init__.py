"""A VBScript interpreter that stands in for Microsoft's `cscript`. See docs/vbscript.md.

It runs as a program of its own, and imports nothing else of the kit.
"""

MISSING_OBJECT_STATUS = 69
MISSING_OBJECT_MESSAGE = "The script needs a Windows object that the kit lacks: "
