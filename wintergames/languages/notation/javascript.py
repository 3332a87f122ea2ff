"""How JavaScript writes a value, a call and a skeleton."""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import Any

from wintergames.catalog.moments import Moment
from wintergames.languages.notation.base import (
    TO_DO,
    TO_DO_WITHOUT_VALUE,
    Binding,
    Notation,
    Signature,
    capitalised,
)

RESERVED = """
    arguments await break case catch class const continue debugger default delete do else enum eval
    export extends false finally for function if implements import in instanceof interface let new
    null package private protected public return static super switch this throw true try typeof var
    void while with yield
"""


class JavaScriptNotation(Notation):
    """Writes names in camelCase, and named arguments as the fields of one object."""

    title = "JavaScript"
    reserved = RESERVED.split()
    statement_end = ";"
    big_integers = "BigInt"
    largest_plain_integer = 2**53
    time_digits = 3

    def big_integer(self, number: int) -> str:
        return f"{number}n"

    def moment(self, moment: Moment) -> str:
        is_zoned = moment.is_date or moment.clock.tzinfo
        return f'new Date("{moment}{"" if is_zoned else "Z"}")'

    def field(self, key: object, value: object) -> str:
        # Without brackets, this one key would set the object's prototype.
        name = '["__proto__"]' if key == "__proto__" else self.text(str(key))
        return f"{name}: {self.value(value)}"

    def spelled(self, words: Sequence[str]) -> str:
        return words[0].lower() + capitalised(words[1:])

    def argument_list(self, binding: Binding, arguments: Mapping[str, Any]) -> list[str]:
        if binding.by_name:
            return [self.value({name: arguments[each] for name, each in binding.by_name.items()})]
        return [self.value(arguments[name]) if name else "undefined" for name in binding.in_order]

    def construction(self, binding: Binding, arguments: Mapping[str, Any], instance: str) -> str:
        return f"var {instance} = new {self.call(binding, arguments)}"

    def usage(self, signature: Signature, class_name: str = "") -> str:
        usage = super().usage(signature)
        return f"new {usage}" if class_name and signature.is_constructor else usage

    def skeleton(self, signatures: Sequence[Signature], class_name: str = "") -> str:
        if not class_name:
            return "\n".join(f"function {self._definition(each)}" for each in signatures)
        methods = "\n".join(map(self._definition, signatures))
        return f"class {class_name} {{\n{indent(methods, '  ')}}}\n"

    def _definition(self, signature: Signature) -> str:
        """Write an empty method. With `function` in front, it is a function."""
        if signature.is_constructor:
            signature = signature._replace(name="constructor")
        body = TO_DO_WITHOUT_VALUE if signature.is_void else f"{TO_DO}\n  return null;"
        return f"{self.usage(signature)} {{\n  // {body}\n}}\n"
