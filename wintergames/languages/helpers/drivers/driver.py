"""Load a Python file, call its function, and print the value: see docs/functions.md."""

import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

MODULE = "solution"
"""The loaded file's module name. It is not `__main__`, so that the file's main block is skipped."""


SLIPS = (NameError, AttributeError, TypeError)
"""These exceptions are mistakes in the code, unless a `raise` statement raised them on purpose."""
BAD_RAISES = ("must derive from BaseException", ".__init__() missing ")
"""Python's words for a `raise` statement that itself fails, as `raise "bad"` does."""


def loosely(name: str) -> str:
    """Normalise a name, so that letter case, `_` and `-` do not count."""
    return name.replace("_", "").replace("-", "").lower()


def show_traceback(error: BaseException) -> None:
    """Print the error's traceback, without the driver's own frames."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)


def is_slip(error: Exception) -> bool:
    """Whether the error is one of SLIPS, and came from the runtime rather than from `raise`."""
    if not isinstance(error, SLIPS):
        return False
    from opcode import opname

    origin = error.__traceback__
    assert origin
    while origin.tb_next:
        origin = origin.tb_next
    code = origin.tb_frame.f_code
    if opname[code.co_code[origin.tb_lasti]] != "RAISE_VARARGS":
        return True
    if isinstance(error, AttributeError):  # An enum, for one, reports a misspelt name this way.
        return code.co_name == "__getattr__"
    return any(words in str(error) for words in BAD_RAISES)


def load(path: str, code: "CodeType | None") -> "dict[str, Any]":
    """Run the file, or its compiled `code`, as a module, and return its global names."""
    sys.argv[:], sys.path[0] = [path], os.path.dirname(os.path.realpath(path))  # noqa: PTH120
    names = vars(sys.modules.setdefault(MODULE, type(sys)(MODULE)))
    names["__file__"] = path
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            exec(code or compile(file.read(), path, "exec"), names)
    except Exception as error:
        show_traceback(error)
        sys.exit(1)
    return names


def find(wanted: str, names: "dict[str, Any]") -> "Callable[..., object]":
    """Return the function called `wanted`, in any spelling. Exit if the file has none."""
    functions: dict[str, Callable[..., object]]
    functions = {name: each for name, each in names.items() if callable(each)}
    for name in [wanted.replace("-", "_"), *functions]:
        if name in functions and loosely(name) == loosely(wanted):
            return functions[name]
    own = [name for name, each in functions.items() if getattr(each, "__module__", "") == MODULE]
    sys.exit(f"There is no function {wanted}. The file defines: {', '.join(own) or 'none'}.")


def bound(function: "Any", arguments: "dict[str, Any]") -> "Callable[[], object]":
    """Bind the arguments to the function, by name where it has those names and else in order.

    Return a callable that makes the call. Exit if the arguments do not fit.
    """
    inner = function
    while hasattr(inner, "__wrapped__"):
        inner = inner.__wrapped__
    if not isinstance(inner, type(bound)):
        return lambda: function(*arguments.values())
    code, defaults = inner.__code__, inner.__defaults__ or ()
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    ordered, spelled = names[: code.co_argcount], {loosely(name): name for name in names}
    named = {spelled[loosely(n)]: value for n, value in arguments.items() if loosely(n) in spelled}
    rest = {n: value for n, value in arguments.items() if loosely(n) not in spelled}
    for name, given in zip([name for name in names if name not in named], list(rest), strict=False):
        named[name] = rest.pop(given)
    optional = dict(zip(ordered[::-1], defaults[::-1], strict=False)) | (inner.__kwdefaults__ or {})
    takes_more, takes_more_names = code.co_flags & 4, code.co_flags & 8
    named = optional | named
    if len(named) < len(names) or (rest and not (takes_more or takes_more_names)):
        sys.exit(f"{inner.__name__}({', '.join(names)}) cannot take: {', '.join(arguments)}.")
    in_order = [named.pop(name) for name in ordered]
    if takes_more:
        return lambda: function(*in_order, *rest.values(), **named)
    return lambda: function(*in_order, **named, **rest)


def fields_of(value: "Any") -> "list[str]":
    """Return the field names of a named tuple, a dataclass or another instance."""
    for listing in ("_fields", "__dataclass_fields__"):
        if hasattr(value, listing):
            return list(getattr(value, listing))
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return [name for name in names if not name.startswith("_") and not callable(value)]


def plain(value: "Any") -> "Any":
    """Convert a returned value to types that JSON can hold. This runs a generator to its end."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if hasattr(value, "items") and hasattr(value, "keys"):
        keys = (key if isinstance(key, str) else plain(key) for key in value)
        texts = (key if isinstance(key, str) else json.dumps(key) for key in keys)
        return dict(zip(texts, map(plain, value.values()), strict=True))
    if isinstance(value, set | frozenset):
        items = list(map(plain, value))
        are_alike = {type(item) for item in items} <= {int, float}
        return sorted(items) if are_alike else sorted(items, key=str)
    if hasattr(value, "__iter__") and not hasattr(value, "_fields"):
        return list(map(plain, value))
    if hasattr(value, "isoformat"):
        return value.isoformat()
    if hasattr(value, "__float__"):
        return float(value)
    if hasattr(value, "_value_"):
        return plain(value._value_)
    if fields := fields_of(value):
        return {"$object": True, **{name: plain(getattr(value, name)) for name in fields}}
    return str(value)


def main(path: str, code: "CodeType | None" = None) -> None:
    """Read the request on standard input, make the call, and print the reply."""
    request, output = json.loads(sys.stdin.read()), sys.stdout
    call = bound(find(request["function"], load(path, code)), request["arguments"])
    try:
        reply = {"value": plain(call())}
    except (MemoryError, RecursionError, ImportError) as error:
        # These end the process as they end a script, so that the judge can name their cause.
        show_traceback(error)
        sys.exit(1)
    except Exception as error:
        reply = {"slip" if is_slip(error) else "error": f"{type(error).__name__}: {error}"}
        show_traceback(error)
    sys.set_int_max_str_digits(0)
    print(f"\n{json.dumps(reply)}", file=output, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
