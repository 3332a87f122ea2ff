"""Short ways to write the calls of a function event's case, and to read its failure."""

from wintergames.reports.failures import WHOLE, Failed

SUFFIXES = ["py", "ps1", "pl", "js"]
STACK = 'class = "Stack"\nerror_text = true'


def new(**arguments):
    return {"call": "new", "args": arguments}


def call(name, void=False, **arguments):
    return {"call": name, "args": arguments, "void": void}


def text_of(result):
    return Failed(result).described(*WHOLE).as_text()
