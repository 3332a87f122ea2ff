"""How Python writes a value, a call and a skeleton."""

import keyword
from collections.abc import Collection, Mapping, Sequence
from textwrap import indent
from typing import Any

from wintergames.catalog.moments import Moment
from wintergames.languages.notation.base import (
    TO_DO,
    TO_DO_WITHOUT_VALUE,
    Binding,
    Notation,
    Signature,
)


class PythonNotation(Notation):
    """Writes names in snake_case, and passes arguments by keyword."""

    title = "Python"
    constants: Mapping[object, str] = {True: "True", False: "False", None: "None"}
    not_finite: Mapping[str, str] = {name: f'float("{name}")' for name in Notation.not_finite}
    reserved = (*keyword.kwlist, "self")
    time_digits = 6

    def moment(self, moment: Moment) -> str:
        return f'{"date" if moment.is_date else "datetime"}.fromisoformat("{moment}")'

    def character(self, character: str) -> str:
        return character if character.isprintable() else ascii(character)[1:-1]

    def method(self, name: str) -> str:
        return name if name.startswith("__") else self.identifier(name)

    def binding(self, name: str, arguments: Collection[str], *, is_member: bool) -> Binding:
        return Binding(name, by_name={self.variable(each): each for each in arguments})

    def argument_list(self, binding: Binding, arguments: Mapping[str, Any]) -> list[str]:
        items = super().argument_list(binding, arguments)
        for name, each in binding.by_name.items():
            is_plain = name.isidentifier() and not keyword.iskeyword(name)
            value = arguments[each]
            items.append(
                f"{name}={self.value(value)}" if is_plain else f"**{self.value({name: value})}"
            )
        return items

    def awaited(self, call: str) -> str:
        return f"asyncio.run({call})"

    def skeleton(self, signatures: Sequence[Signature], class_name: str = "") -> str:
        if not class_name:
            return "\n\n".join(map(self._definition, signatures))
        methods = "\n".join(self._definition(each, "self") for each in signatures)
        return f"class {class_name}:\n{indent(methods, '    ')}"

    def _definition(self, signature: Signature, *first: str) -> str:
        """Write an empty function. For a method, `first` is the parameter `self`."""
        parameters = (
            self.variable(each.name) + ("=None" if each.optional else "")
            for each in signature.parameters
        )
        name = "__init__" if signature.is_constructor else signature.name
        comment, body = (
            (TO_DO_WITHOUT_VALUE, "pass") if signature.is_void else (TO_DO, "return None")
        )
        return f"def {name}({', '.join([*first, *parameters])}):\n    # {comment}\n    {body}\n"
