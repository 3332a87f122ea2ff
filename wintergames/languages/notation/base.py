"""The notation that is based on JSON. Each language overrides what it writes differently."""

import json
import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wintergames.catalog.moments import Moment

TO_DO = "Work out the answer, and return it in place of this."
TO_DO_WITHOUT_VALUE = "Do the work here."


class BigInteger(int):
    """A whole number that the language gets in its type for numbers of any size."""


class Parameter(NamedTuple):
    """A parameter, as an event's cases show it."""

    name: str
    samples: Sequence[Any]
    """The values that the cases give it."""
    optional: bool
    from_pipeline: bool


class Signature(NamedTuple):
    """A function, a method or a constructor, as an event's cases show it."""

    name: str
    """Its name in the language. A constructor has that of its class."""
    parameters: Sequence[Parameter]
    is_void: bool = False
    is_constructor: bool = False


@dataclass(frozen=True)
class Binding:
    """How a call's arguments reach a function. A driver reports it, in the file's own names."""

    function: str
    in_order: Sequence[str | None] = ()
    """The arguments that are passed by their place. None is a place that is left out."""
    by_name: Mapping[str, str] = field(default_factory=dict)
    """The argument that each named parameter gets."""
    types: Mapping[str, str] = field(default_factory=dict)
    """In PowerShell, the .NET type that each argument's parameter has, or that its items have."""
    property: bool = False
    static: bool = False
    awaited: bool = False
    spread: bool = False
    """Whether the last argument, if it is a list, is passed as its items."""


def words_of(name: str) -> list[str]:
    """Split a name into its words, whether it uses `_`, `-` or capitals between them."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", name)) or ["value"]


def capitalised(words: Sequence[str]) -> str:
    """Join words as in `AtMost`."""
    return "".join(word[0].upper() + word[1:] for word in words)


class Notation:
    """Writes values as JSON, and arguments in order."""

    title = ""
    """The language's name, for messages."""
    constants: Mapping[object, str] = {True: "true", False: "false", None: "null"}
    not_finite: Mapping[str, str] = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
    escapes: Mapping[str, str] = {"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r", "\t": r"\t"}
    reserved: Collection[str] = ()
    """The words that cannot name a parameter."""
    statement_end = ""
    big_integers = ""
    """The language's separate type for whole numbers past 2^53, if it needs one."""
    largest_plain_integer: float = math.inf
    """The largest whole number that is written without the language's mark for a big one."""
    time_digits = 9
    """How many decimals of a second its type for times holds."""

    def value(self, value: Any) -> str:
        """Write a value as an expression."""
        if value is None or isinstance(value, bool):
            return self.constants[value]
        if isinstance(value, list):
            return f"[{', '.join(map(self.value, value))}]"
        if isinstance(value, dict):
            return f"{{{', '.join(map(self.field, value, value.values()))}}}"
        if isinstance(value, Moment):
            return self.moment(value)
        if isinstance(value, float) and not math.isfinite(value):
            return self.not_finite[str(value)]
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, int) and self._is_big(value):
            return self.big_integer(value)
        return json.dumps(value)

    def _is_big(self, number: int) -> bool:
        return isinstance(number, BigInteger) or abs(number) > self.largest_plain_integer

    def big_integer(self, number: int) -> str:
        """Write a whole number in the language's type for numbers of any size."""
        return str(number)

    def moment(self, moment: Moment) -> str:
        """Write a date or a time as an expression."""
        return self.text(str(moment))

    def field(self, key: object, value: object) -> str:
        """Write one key of a dictionary with its value."""
        return f"{self.value(key)}: {self.value(value)}"

    def text(self, text: str) -> str:
        """Write text in double quotes."""
        return f'"{"".join(self.escapes.get(each) or self.character(each) for each in text)}"'

    def character(self, character: str) -> str:
        """Write a character within double quotes, as an escape if it cannot be seen."""
        return character if character.isprintable() else json.dumps(character)[1:-1]

    def spelled(self, words: Sequence[str]) -> str:
        """Join words into a name, in the language's usual style."""
        return "_".join(words).lower()

    def identifier(self, name: str) -> str:
        """Respell a name in the language's style.

        A reserved word gets a trailing `_`, which drivers ignore when they match names.
        """
        spelled = re.sub(r"^(?=\d)", "_", self.spelled(words_of(name)))
        return f"{spelled}_" if spelled.lower() in self.reserved else spelled

    def variable(self, name: str) -> str:
        """Write the variable for a parameter's name, with its sigil if the language has one."""
        return self.identifier(name)

    def method(self, name: str) -> str:
        """Respell a method's name in the language's style. After a dot, a keyword does no harm."""
        return self.spelled(words_of(name))

    def function(self, name: str) -> str:
        """Return the name that an author gave a function, in a form that the language accepts."""
        return name.replace("-", "_")

    def binding(self, name: str, arguments: Collection[str], *, is_member: bool) -> Binding:
        """Return how a call reaches the skeleton, for when no driver has reported it."""
        return Binding(name, in_order=list(arguments))

    def argument_list(self, binding: Binding, arguments: Mapping[str, Any]) -> list[str]:
        """Write each argument as it stands between a call's brackets."""
        return [self.value(arguments[name] if name else None) for name in binding.in_order]

    def call(self, binding: Binding, arguments: Mapping[str, Any], piped: str | None = None) -> str:
        """Write a call to a function. `piped` names an argument that comes from the pipeline."""
        if binding.property:
            return binding.function
        return f"{binding.function}({', '.join(self.argument_list(binding, arguments))})"

    def construction(self, binding: Binding, arguments: Mapping[str, Any], instance: str) -> str:
        """Write a statement that calls a constructor, and keeps the `instance` in its variable."""
        return f"{instance} = {self.call(binding, arguments)}"

    def member(
        self, binding: Binding, arguments: Mapping[str, Any], instance: str, class_name: str
    ) -> str:
        """Write a call to a method or a property of the `instance`, or else of its class."""
        return f"{instance or class_name}.{self.call(binding, arguments)}"

    def awaited(self, call: str) -> str:
        """Write an expression that waits for an asynchronous call's value."""
        return f"await {call}"

    def usage(self, signature: Signature, class_name: str = "") -> str:
        """Write a function's name with its parameters, for an event's statement."""
        names = (self.variable(each.name) for each in signature.parameters)
        return f"{signature.name}({', '.join(names)})"

    def skeleton(self, signatures: Sequence[Signature], class_name: str = "") -> str:
        """Write the functions, or the class, for a learner to fill in. "" means there is none."""
        return ""
