"""How PowerShell writes a value, a call and a skeleton."""

import re
from collections.abc import Collection, Mapping, Sequence
from textwrap import indent
from typing import Any

from wintergames.catalog.moments import Moment
from wintergames.languages.notation.base import (
    TO_DO,
    TO_DO_WITHOUT_VALUE,
    Binding,
    Notation,
    Parameter,
    Signature,
    capitalised,
)

SINGLE_QUOTES, DOUBLE_QUOTES = "'\u2018\u2019\u201a\u201b", '"\u201c\u201d\u201e'
"""PowerShell also takes typographic quotes for the end of a string."""
NO_PROPERTY_NAMES = {"", "psobject", "psbase", "psadapted", "psextended", "pstypenames"}
"""The keys that cannot name a property of a [pscustomobject]. Json.cs has the same list."""
RESERVED = """
    args confirm debug error erroraction errorvariable executioncontext false home host
    informationaction informationvariable input null outbuffer outvariable pid pipelinevariable
    progressaction shellid this true verbose warningaction warningvariable
"""


def _safe_type(samples: Sequence[Any]) -> str:
    """Return a type for a parameter that changes none of these values, nor others like them.

    A number gets none narrower than `object`: `[int]` would round a fraction, and would overflow
    when the function assigns a larger number to its parameter.
    """
    kinds = {type(sample) for sample in samples}
    if kinds == {list}:
        are_texts = {type(item) for sample in samples for item in sample} == {str}
        return "string[]" if are_texts else "object[]"
    if kinds == {Moment} and not any(sample.clock.tzinfo for sample in samples):
        return "datetime"
    names: dict[type, str] = {str: "string", bool: "bool", dict: "hashtable"}
    return names.get(kinds.pop(), "object") if len(kinds) == 1 else "object"


def _without_quotes(key: str) -> str:
    """Drop the quotes from a written key that is a plain word, as a hashtable allows."""
    return re.sub(r"^'([A-Za-z_]\w*)'$", r"\1", key, flags=re.ASCII)


class PowerShellNotation(Notation):
    """Writes a call to a function as a command line, and one to a method with brackets."""

    title = "PowerShell"
    constants: Mapping[object, str] = {True: "$true", False: "$false", None: "$null"}
    not_finite: Mapping[str, str] = {
        "nan": "[double]::NaN",
        "inf": "[double]::PositiveInfinity",
        "-inf": "[double]::NegativeInfinity",
    }
    escapes: Mapping[str, str] = {"\n": "`n", "\r": "`r", "\t": "`t"} | {
        each: f"`{each}" for each in f"`${DOUBLE_QUOTES}"
    }
    reserved = RESERVED.split()
    largest_plain_integer = 2**63 - 1
    time_digits = 7

    def value(self, value: Any, wanted: str = "Hashtable") -> str:
        """Write a value as the driver makes it for a parameter of the `wanted` item type."""
        if isinstance(value, list):
            # Without the comma, `@(@(1, 2))` is the same as `@(1, 2)`.
            comma = "," if len(value) == 1 and isinstance(value[0], list) else ""
            return f"@({comma}{', '.join(self.value(item, wanted) for item in value)})"
        if isinstance(value, dict):
            return self._table(value, wanted)
        if isinstance(value, Moment) and wanted != "String":
            return self._cast(value, wanted)
        return super().value(value)

    def _cast(self, moment: Moment, wanted: str) -> str:
        """Write a date or a time as the driver converts it for the `wanted` type."""
        if wanted == "DateTime" and moment.clock.tzinfo:
            return f"([datetimeoffset]'{moment}').UtcDateTime"
        if wanted == "DateTimeOffset" or moment.clock.tzinfo:
            return f"[datetimeoffset]'{moment}{'' if moment.clock.tzinfo else 'Z'}'"
        return f"[{'dateonly' if wanted == 'DateOnly' else 'datetime'}]'{moment}'"

    def _table(self, table: Mapping[Any, Any], wanted: str) -> str:
        """Write a dictionary as a hashtable or as an object, by the rule of Json.cs."""
        fields = [(self.value(key), self.value(field, wanted)) for key, field in table.items()]
        if len({str(key).upper() for key in table}) < len(table):
            # A literal refuses keys that differ only in letter case.
            added = "".join(f"$t.Add({key}, {field}); " for key, field in fields)
            return f"$($t = [hashtable]::new(); {added}$t)"
        pairs = (f"{_without_quotes(key)} = {field}" for key, field in fields)
        literal = f"@{{{'; '.join(pairs)}}}"
        if wanted == "OrderedDictionary":
            return f"[ordered]{literal}"
        are_names = all(isinstance(k, str) and k.lower() not in NO_PROPERTY_NAMES for k in table)
        is_object = are_names and not re.search("Hashtable|Dictionary", wanted)
        return f"[pscustomobject]{literal}" if is_object else literal

    def big_integer(self, number: int) -> str:
        return f"{number}n"

    def text(self, text: str) -> str:
        if not text.isprintable():
            return super().text(text)
        return "'" + re.sub(f"[{SINGLE_QUOTES}]", r"\g<0>\g<0>", text) + "'"

    def character(self, character: str) -> str:
        return character if character.isprintable() else f"`u{{{ord(character):x}}}"

    def spelled(self, words: Sequence[str]) -> str:
        return capitalised(words)

    def variable(self, name: str) -> str:
        return f"${self.identifier(name)}"

    def function(self, name: str) -> str:
        return name

    def binding(self, name: str, arguments: Collection[str], *, is_member: bool) -> Binding:
        if is_member:
            return Binding(name, in_order=list(arguments))
        return Binding(name, by_name={self.identifier(each): each for each in arguments})

    def _argument(self, binding: Binding, arguments: Mapping[str, Any], name: str) -> str:
        """Write the argument `name` in the form in which its parameter gets it."""
        value, wanted = arguments[name], binding.types.get(name, "Object")
        is_lone_table = isinstance(value, dict) and wanted == "Object"
        return self.value(value, "Hashtable" if is_lone_table else wanted)

    def argument_list(self, binding: Binding, arguments: Mapping[str, Any]) -> list[str]:
        return [self._argument(binding, arguments, name) for name in binding.in_order if name]

    def call(self, binding: Binding, arguments: Mapping[str, Any], piped: str | None = None) -> str:
        def word(written: str) -> str:
            # After a command, `-5` or `[datetime]'…'` would be read as text.
            return written if re.match(r"""['"$@]|\d+$|\d+\.\d+$""", written) else f"({written})"

        words = [f"{self._argument(binding, arguments, piped)} |"] if piped else []
        words.append(binding.function)
        for name, each in binding.by_name.items():
            if each != piped:
                sign = ":" if isinstance(arguments[each], bool) else " "
                words.append(f"-{name}{sign}{word(self._argument(binding, arguments, each))}")
        return " ".join([*words, *map(word, self.argument_list(binding, arguments))])

    def construction(self, binding: Binding, arguments: Mapping[str, Any], instance: str) -> str:
        listed = ", ".join(self.argument_list(binding, arguments))
        return f"{instance} = [{binding.function}]::new({listed})"

    def member(
        self, binding: Binding, arguments: Mapping[str, Any], instance: str, class_name: str
    ) -> str:
        owner = f"[{class_name}]::" if binding.static or not instance else f"{instance}."
        return owner + super().call(binding, arguments)

    def usage(self, signature: Signature, class_name: str = "") -> str:
        if class_name:
            name = f"[{class_name}]::new" if signature.is_constructor else signature.name
            return super().usage(signature._replace(name=name))
        flags = (
            ("[-{}]" if each.optional else "-{}").format(self.identifier(each.name))
            for each in signature.parameters
        )
        return " ".join([signature.name, *flags])

    def skeleton(self, signatures: Sequence[Signature], class_name: str = "") -> str:
        if not class_name:
            return "\n".join(map(self._function, signatures))
        methods = "\n".join(overload for each in signatures for overload in self._overloads(each))
        return f"class {class_name} {{\n{indent(methods, '    ')}}}\n"

    def _overloads(self, signature: Signature) -> list[str]:
        """Write a method once for each number of arguments, since none can be optional."""
        declared = [
            f"[{_safe_type(p.samples)}] {self.variable(p.name)}" for p in signature.parameters
        ]
        needed = sum(not each.optional for each in signature.parameters)
        returns = "[void] " if signature.is_void else "[object] "
        if signature.is_constructor:
            returns = ""
        body = TO_DO_WITHOUT_VALUE if signature.is_void else f"{TO_DO}\n    return $null"
        return [
            f"{returns}{signature.name}({', '.join(declared[:count])}) {{\n    # {body}\n}}\n"
            for count in range(needed, len(declared) + 1)
        ]

    def _declared(self, parameter: Parameter) -> str:
        """Declare a function's parameter. `Mandatory` is left out, as it refuses '' and `@()`."""
        attribute = "[Parameter(ValueFromPipeline)]\n" if parameter.from_pipeline else ""
        kind = _safe_type(parameter.samples)
        kind = "switch" if kind == "bool" and parameter.optional else kind
        return indent(f"{attribute}[{kind}] {self.variable(parameter.name)}", " " * 8)

    def _function(self, signature: Signature) -> str:
        """Write an empty advanced function, which gets any -WhatIf from SupportsShouldProcess."""
        own = [each for each in signature.parameters if self.identifier(each.name) != "WhatIf"]
        binding = "SupportsShouldProcess" if len(own) < len(signature.parameters) else ""
        declared = ",\n\n".join(map(self._declared, own))
        to_do = "Work out the answer, and let it go to the output."
        body = f"    # {TO_DO_WITHOUT_VALUE if signature.is_void else to_do}\n"
        if any(each.from_pipeline for each in own):
            body = f"    process {{\n    {body}    }}\n"
        head = f"function {signature.name} {{\n    [CmdletBinding({binding})]\n"
        parameters = f"param(\n{declared}\n    )" if own else "param()"
        return f"{head}    {parameters}\n\n{body}}}\n"
