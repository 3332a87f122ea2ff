"""Load a Python file, make the requested calls, and print a reply to each.

judging/calls/protocol.py describes the request and the replies. The reply "slip" reports a mistake
in the code, such as a misspelt name, and not a deliberate error.
"""

import inspect
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from opcode import opname
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEEPEST = 100
MISTAKES = (NameError, AttributeError, TypeError)
"""These exceptions are mistakes in the code, unless a `raise` statement raised them on purpose."""
BAD_RAISES = ("must derive from BaseException", ".__init__() missing ")
"""Python's words for a `raise` statement that itself fails, as `raise "bad"` does."""
Parameter = inspect.Parameter


class Unwritable(SystemExit):
    """Ends the driver when a returned value cannot be converted, as when it contains itself."""


def loosely(name: str) -> str:
    """Normalise a name, so that letter case, `_` and `-` do not count."""
    return name.replace("_", "").replace("-", "").lower()


def without_digit_limit(convert: "Callable[[Any], Any]", value: object) -> "Any":
    """Convert between text and numbers of any length. The file's own code keeps Python's limit."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return convert(value)
    finally:
        sys.set_int_max_str_digits(limit)


def decoded(value: "Any") -> "Any":
    """Turn an argument of the request into the Python value that it stands for."""
    match value:
        case list():
            return list(map(decoded, value))
        case {"keys": keys, "values": values}:
            return dict(zip(decoded(keys), decoded(values), strict=True))
        case {"integer": digits}:
            return without_digit_limit(int, digits)
        case {"float": name}:
            return float(name)
        case {"codes": codes}:
            return "".join(map(chr, codes))
        case {"date": text} | {"datetime": text}:
            import datetime

            return (datetime.date if "date" in value else datetime.datetime).fromisoformat(text)
    return value


def stored_fields(value: "Any") -> list[str]:
    """Return the field names of a named tuple, a dataclass or another instance."""
    if hasattr(value, "_fields"):
        return list(value._fields)
    if hasattr(value, "__dataclass_fields__"):
        return [field.name for field in sys.modules["dataclasses"].fields(value)]
    if callable(value):  # A function or a class is shown as text.
        return []
    names = list(getattr(value, "__dict__", ()))
    for base in type(value).__mro__:
        slots = vars(base).get("__slots__", ())
        names += [slots] if isinstance(slots, str) else slots
    return [name for name in names if name[0] != "_" and hasattr(value, name)]


def computed_fields(value: object, outer: tuple[object, ...], nested: bool) -> "dict[str, Any]":
    """Return the converted values of an instance's public properties.

    A property that fails, leads back to one of the `outer` values, or has no end is left out.
    `nested` says that the instance is itself inside the value of a property.
    """
    fields = {}
    # Only the outermost property gives up on an endless value, which saves time.
    ignored = (Exception,) if nested else (Exception, Unwritable)
    for base in type(value).__mro__:
        if base.__module__.partition(".")[0] in sys.stdlib_module_names:
            continue
        for name, member in vars(base).items():
            if name[0] != "_" and isinstance(member, property | cached_property):
                with suppress(*ignored):
                    field = getattr(value, name)
                    if not any(field is each for each in outer):
                        fields[name] = encoded(field, outer, in_property=True)
    return fields


def encoded(value: "Any", outer: tuple[object, ...] = (), in_property: bool = False) -> "Any":
    """Convert a returned value, which lies inside the `outer` ones, to what JSON can hold."""

    def inner(item: object) -> "Any":
        return encoded(item, (*outer, value), in_property)

    if len(outer) > DEEPEST:
        raise Unwritable(f"The value is nested more than {DEEPEST} deep.")
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if hasattr(value, "keys") and callable(getattr(value, "items", None)):
        table = {key_text(inner(key)): inner(field) for key, field in value.items()}
        if len(table) < len(value):
            sys.exit("Two keys of the value, such as 1 and '1', are the same key in JSON.")
        return table
    if isinstance(value, set | frozenset):
        items = list(map(inner, value))
        are_numbers = {type(item) for item in items} <= {int, float}
        return sorted(items) if are_numbers else sorted(items, key=str)
    if hasattr(value, "_value_"):  # This is an enum. Iterating over a Flag would never end.
        return inner(value._value_)
    if hasattr(value, "__aiter__"):
        return list(map(inner, awaited(collected(value))))
    if hasattr(value, "__iter__") and not hasattr(value, "_fields"):
        return list(map(inner, value))
    # An error in a generator, above, is the call's. One here must not pass for what a case expects.
    try:
        return encoded_object(value, outer, in_property)
    except Exception as error:
        raise Unwritable(f"The value cannot be read: {type(error).__name__}: {error}") from error


def encoded_object(value: "Any", outer: tuple[object, ...], in_property: bool) -> "Any":
    """Convert a value that is no collection: a time, a number, or an object with fields."""
    if hasattr(value, "isoformat"):
        return {"$time": [value.isoformat()]}
    if hasattr(value, "__float__"):
        with suppress(ArithmeticError, TypeError, ValueError):
            if value == int(value):
                return int(value)
        return float(value)
    inside = (*outer, value)
    fields = {n: encoded(getattr(value, n), inside, in_property) for n in stored_fields(value)}
    computed = computed_fields(value, inside, in_property)
    if fields or computed:
        return {"$object": True, "$computed": [*computed.keys() - fields], **fields, **computed}
    return str(value)


def key_text(key: "Any") -> str:
    """Return the text that stands for a converted key, since JSON has no other keys."""
    if isinstance(key, dict) and "$time" in key:
        key = key["$time"][0]
    return key if isinstance(key, str) else str(without_digit_limit(json.dumps, key))


async def collected(generator: "Any") -> list[object]:
    return [item async for item in generator]


runners: "list[Any]" = []
"""The asyncio.Runner, once a call has needed one. Importing asyncio is slow."""


def awaited(value: "Any") -> "Any":
    """Run a coroutine to its end, on the one event loop that all of a case's calls share."""
    if not hasattr(type(value), "__await__"):
        return value
    if not runners:
        import asyncio

        runners.append(asyncio.Runner())
    return runners[0].get_loop().run_until_complete(value)


def trace_of(error: BaseException) -> str:
    """Return the error's traceback as Python prints it, without the driver's own frames."""
    frames = error.__traceback__
    while frames and (
        frames.tb_frame.f_globals is globals()
        or frames.tb_frame.f_globals.get("__package__") == "asyncio"
    ):
        frames = frames.tb_next
    real, sys.stderr = sys.stderr, (text := sys.modules["io"].StringIO())
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)
    sys.stderr = real
    return str(text.getvalue())


def is_mistake(error: Exception) -> bool:
    """Return whether the error is one of MISTAKES that the runtime raised, and not the code."""
    if not isinstance(error, MISTAKES):
        return False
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


def load(path: str, code: CodeType | None) -> ModuleType:
    """Import the file, or run its compiled `code`, and return the module."""
    folder, file_name = os.path.split(os.path.realpath(path))
    sys.argv[:], sys.path[0] = [path], folder
    beside = {name.removesuffix(".py") for name in os.listdir(folder) if name != file_name}  # noqa: PTH208
    if helpers := beside & sys.modules.keys():
        # A helper beside the file wins over a module that only the driver has imported.
        loaded = list(sys.modules)
        for name in loaded[loaded.index("site") + 1 :]:
            if name.partition(".")[0] in helpers:
                del sys.modules[name]
    name = file_name.partition(".")[0]
    if name in sys.modules or name in sys.stdlib_module_names:
        name = f"_{name}_file"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            exec(code or compile(file.read(), path, "exec"), vars(module))
    except Exception as error:
        sys.exit(trace_of(error).rstrip())
    return module


def spelling(wanted: str, names: list[str]) -> str | None:
    """Return the one of `names` that spells `wanted`, preferring an exact and then a public one."""
    alike = (name for name in names if loosely(name) == loosely(wanted))
    return min(alike, key=lambda name: (name != wanted, name[0] == "_"), default=None)


def find(module: object, wanted: str, what: str) -> str:
    """Return the name of the file's function or class `wanted`. Exit if it has none."""
    defined = {name: each for name, each in vars(module).items() if callable(each)}
    if name := spelling(wanted.replace("-", "_"), list(defined)):
        return name
    home = vars(module)["__name__"]
    own = [name for name, each in defined.items() if getattr(each, "__module__", "") == home]
    sys.exit(f"There is no {what} {wanted}. The file defines: {', '.join(own) or 'none'}.")


def find_member(target: object, wanted: str) -> str:
    """Return the name of the target's method or property `wanted`. Exit if it has none."""
    names = [name for name in dir(target) if name[0] != "_" or name.endswith("__")]
    if found := spelling(wanted, names):
        return found
    public = ", ".join(name for name in names if name[0] != "_") or "none"
    sys.exit(f"There is no method or property {wanted}. The class has: {public}.")


def binding(function: "Any", given: list[str]) -> tuple[list[str], dict[str, str]]:
    """Match the `given` arguments to parameters, by name where they can and else in order.

    Return those to pass in order, and those to pass by each keyword. Exit if they do not fit.
    """
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # Some built-in functions have none.
        return given, {}
    kinds = {name: each.kind for name, each in signature.parameters.items()}
    names = [n for n in kinds if kinds[n] not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)]
    named = {name: each for each in given if (name := spelling(each, names))}
    rest = [each for each in given if each not in named.values()]
    for name in names:
        if rest and name not in named:
            named[name] = rest.pop(0)
    # Arguments left over go to `*args`, which needs those before them to be passed in order.
    spills = rest and Parameter.VAR_POSITIONAL in kinds.values()
    last = Parameter.POSITIONAL_OR_KEYWORD if spills else Parameter.POSITIONAL_ONLY
    in_order = [named.pop(name) for name in names if kinds[name] <= last and name in named]
    if spills:
        in_order += rest
    else:
        named |= {each: each for each in rest}
    try:
        signature.bind(*in_order, **named)
    except TypeError:
        title = getattr(function, "__name__", "The function")
        sys.exit(f"{title}({', '.join(kinds)}) cannot take: {', '.join(given) or 'nothing'}.")
    return in_order, named


class LoadedFile:
    """A loaded file, and the instance that the calls so far have made."""

    def __init__(self, path: str, code: CodeType | None, class_name: str | None) -> None:
        # The file may replace or close sys.stdout, so replies go to a copy of its descriptor.
        self.output = open(os.dup(1), "w", encoding="utf-8", newline="\n")  # noqa: PTH123, SIM115
        self.module = load(path, code)
        self.class_name = class_name and find(self.module, class_name, "class")
        self.target = getattr(self.module, self.class_name) if self.class_name else self.module

    def report(self, number: int, fields: "dict[str, Any]") -> None:
        """Print one line about the call `number`, after all that the file has printed."""
        for stream in (sys.stdout, sys.__stdout__):
            with suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        line = without_digit_limit(json.dumps, {"call": number, **fields})
        print(f"\n{line}", file=self.output, flush=True)

    def invoke(self, number: int, call: "dict[str, Any]") -> object:
        """Report how the call is made, make it, and return its value."""
        owner, arguments = self.target, decoded(call["arguments"])
        if not self.class_name:
            name = find(owner, call["function"], "function")
        elif call["new"]:
            owner, name = self.module, self.class_name
        else:
            name = find_member(owner, call["function"])
            member = inspect.getattr_static(owner, name, None)
            if not (callable(member) or isinstance(member, classmethod) or arguments):
                self.report(number, {"function": name, "property": True})
                return awaited(getattr(owner, name))
        function = getattr(owner, name)
        in_order, named = binding(function, list(arguments))
        is_async = inspect.iscoroutinefunction(function)
        how = {"function": name, "awaited": is_async, "in_order": in_order, "by_name": named}
        self.report(number, how)
        keywords = {keyword: arguments[each] for keyword, each in named.items()}
        value = awaited(function(*map(arguments.get, in_order), **keywords))
        if call["new"]:
            self.target = value
        return value

    def reply(self, number: int, call: "dict[str, Any]") -> "dict[str, Any]":
        """Make the call, and return the reply that tells its value, error or mistake."""
        try:
            value = self.invoke(number, call)
            return {"value": None if call["void"] else encoded(value)}
        except (MemoryError, RecursionError, ImportError) as error:
            # These end the process as they end a script, so that the judge can name their cause.
            sys.exit(trace_of(error).rstrip())
        except Exception as error:
            outcome = "slip" if is_mistake(error) else "error"
            return {outcome: str(error), "type": type(error).__name__, "trace": trace_of(error)}


def main(path: str, code: CodeType | None = None) -> "dict[str, Any]":
    """Answer the request on standard input, and return the loaded file's global names."""
    request = json.loads(sys.stdin.read())
    file, failed_new = LoadedFile(path, code, request["class"]), None
    for number, call in enumerate(request["calls"]):
        reply = failed_new if failed_new and not call["new"] else file.reply(number, call)
        if call["new"]:
            failed_new = None if "value" in reply else reply
        file.report(number, reply)
        if "slip" in reply:
            break
    sys.stdout = file.output  # Python flushes this at exit, and the file's own may be broken.
    return vars(file.module)


if __name__ == "__main__":
    main(sys.argv[1])
