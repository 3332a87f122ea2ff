"""A VBScript interpreter that stands in for Microsoft's `cscript`. See docs/languages.md.

It runs as a program of its own, and imports nothing else of the kit.

asppy is made for web pages, so this package mends it wherever a script can tell, by Microsoft's
language reference and by what Wine's conformance tests record of Windows. That takes asppy's
private names, so run test_vbscript_language.py before changing its pinned version.

Start at `script`, which reads a file with `parsing` and runs it with `interpreter`.
"""

MISSING_OBJECT_STATUS = 69
MISSING_OBJECT_MESSAGE = "The script needs a Windows object that the kit lacks: "
