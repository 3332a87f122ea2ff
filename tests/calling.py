"""Short ways to write the calls of a function event's case."""

SUFFIXES = ["py", "ps1", "pl", "js"]


def new(**arguments):
    return {"call": "new", "args": arguments}


def call(name, void=False, **arguments):
    return {"call": name, "args": arguments, "void": void}
