"""A value, a call and a function's skeleton, as each language with a driver writes them."""

import json
import keyword
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from wintergames.languages.language import Language


class Parameter(NamedTuple):
    name: str
    samples: Sequence[Any]
    """The values that the visible cases give it."""
    optional: bool
    from_pipeline: bool


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", name)) or ["value"]


def _capitalised(words: Sequence[str]) -> str:
    return "".join(word[0].upper() + word[1:] for word in words)


class Notation:
    """JSON, with arguments in order. It serves any language that has no notation of its own."""

    title = ""
    constants: Mapping[object, str] = {True: "true", False: "false", None: "null"}
    taken: Collection[str] = ()
    """The words that cannot name a parameter."""

    def value(self, value: Any) -> str:
        if value is None or isinstance(value, bool):
            return self.constants[value]
        if isinstance(value, list):
            return self.listing(", ".join(map(self.value, value)))
        if isinstance(value, dict):
            return self.table({name: self.value(field) for name, field in value.items()})
        return self.text(value) if isinstance(value, str) else json.dumps(value)

    def text(self, text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    def listing(self, items: str) -> str:
        return f"[{items}]"

    def table(self, fields: Mapping[str, str]) -> str:
        return f"{{{', '.join(f'{self.text(name)}: {field}' for name, field in fields.items())}}}"

    def function(self, name: str) -> str:
        return name.replace("-", "_")

    def spelled(self, words: Sequence[str]) -> str:
        return "_".join(words).lower()

    def parameter(self, name: str) -> str:
        """Drivers overlook an added `_`."""
        spelled = re.sub(r"^(?=\d)", "_", self.spelled(_words(name)))
        return spelled + "_" * (spelled.lower() in self.taken)

    def call(self, name: str, arguments: Mapping[str, Any], piped: str | None = None) -> str:
        return f"{self.function(name)}({', '.join(map(self.value, arguments.values()))})"

    def usage(self, name: str, parameters: Sequence[Parameter]) -> str:
        return f"{self.function(name)}({', '.join(self.parameter(p.name) for p in parameters)})"

    def skeleton(self, name: str, parameters: Sequence[Parameter]) -> str:
        """Nothing, if the language's own starter must do."""
        return ""


class Python(Notation):
    title = "Python"
    constants: Mapping[object, str] = {True: "True", False: "False", None: "None"}
    taken = keyword.kwlist

    def call(self, name: str, arguments: Mapping[str, Any], piped: str | None = None) -> str:
        named = (f"{self.parameter(n)}={self.value(value)}" for n, value in arguments.items())
        return f"{self.function(name)}({', '.join(named)})"

    def skeleton(self, name: str, parameters: Sequence[Parameter]) -> str:
        listed = ", ".join(self.parameter(p.name) + "=None" * p.optional for p in parameters)
        return (
            f"def {self.function(name)}({listed}):\n"
            "    # Work out the answer, and return it in place of this.\n"
            "    return None\n"
        )


class JavaScript(Notation):
    title = "JavaScript"
    taken = (*keyword.kwlist, "case", "const", "default", "function", "let", "new", "this", "var")

    def spelled(self, words: Sequence[str]) -> str:
        return words[0].lower() + _capitalised(words[1:])

    def skeleton(self, name: str, parameters: Sequence[Parameter]) -> str:
        return (
            f"function {self.usage(name, parameters)} {{\n"
            "  // Work out the answer, and return it in place of this.\n"
            "  return null;\n}\n"
        )


class Perl(Notation):
    title = "Perl"
    constants: Mapping[object, str] = {True: "true", False: "false", None: "undef"}

    def text(self, text: str) -> str:
        return re.sub(r"[$@]", r"\\\g<0>", super().text(text))

    def table(self, fields: Mapping[str, str]) -> str:
        return f"{{{', '.join(f'{self.text(name)} => {field}' for name, field in fields.items())}}}"

    def parameter(self, name: str) -> str:
        return "$" + super().parameter(name)

    def skeleton(self, name: str, parameters: Sequence[Parameter]) -> str:
        listed = ", ".join(self.parameter(p.name) + " = undef" * p.optional for p in parameters)
        return (
            f"use v5.36;\n\nsub {self.function(name)} ({listed}) {{\n"
            "    # Work out the answer, and return it in place of this.\n"
            "    return undef;\n}\n"
        )


class PowerShell(Notation):
    title = "PowerShell"
    constants: Mapping[object, str] = {True: "$true", False: "$false", None: "$null"}
    taken = ("args", "debug", "error", "home", "host", "input", "pid", "this", "verbose")

    def text(self, text: str) -> str:
        if text.isprintable():
            return "'" + text.replace("'", "''") + "'"
        escaped = re.sub(r'[`"$]', r"`\g<0>", text)
        return '"' + escaped.replace("\n", "`n").replace("\r", "`r").replace("\t", "`t") + '"'

    def listing(self, items: str) -> str:
        return f"@({items})"

    def table(self, fields: Mapping[str, str]) -> str:
        names = (name if name.isidentifier() else self.text(name) for name in fields)
        return f"@{{{'; '.join(map('{} = {}'.format, names, fields.values()))}}}"

    def function(self, name: str) -> str:
        return name

    def spelled(self, words: Sequence[str]) -> str:
        return _capitalised(words)

    def _argument(self, value: Any) -> str:
        if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
            return self.listing(", ".join(f"[pscustomobject]{self.value(item)}" for item in value))
        return self.value(value)

    def call(self, name: str, arguments: Mapping[str, Any], piped: str | None = None) -> str:
        words = [f"{self._argument(arguments[piped])} |", name] if piped else [name]
        for each, value in arguments.items():
            if each != piped:
                sign = ":" if isinstance(value, bool) else " "
                words.append(f"-{self.parameter(each)}{sign}{self._argument(value)}")
        return " ".join(words)

    def usage(self, name: str, parameters: Sequence[Parameter]) -> str:
        flags = (
            ("[-{}]" if p.optional else "-{}").format(self.parameter(p.name)) for p in parameters
        )
        return " ".join([name, *flags])

    def _type(self, samples: Sequence[Any]) -> str:
        kinds = {type(sample) for sample in samples}
        if list in kinds:
            items = [item for s in samples for item in (s if isinstance(s, list) else [s])]
            inner = self._type(items)
            return f"{'psobject' if inner == 'hashtable' else inner}[]"
        if kinds == {int}:
            largest = max(map(abs, samples))
            return "int" if largest < 2**20 else "long" if largest < 2**63 else "bigint"
        if kinds in ({float}, {int, float}):
            return "double"
        names: dict[type, str] = {str: "string", bool: "bool", dict: "hashtable"}
        return names.get(kinds.pop(), "object") if len(kinds) == 1 else "object"

    def _declared(self, parameter: Parameter) -> str:
        # `Mandatory` refuses an empty text or list.
        given = [i for s in parameter.samples for i in (s if isinstance(s, list) and s else [s])]
        mandatory = not parameter.optional and not any(each in ("", [], None) for each in given)
        marks = ["Mandatory"] * mandatory + ["ValueFromPipeline"] * parameter.from_pipeline
        attribute = f"        [Parameter({', '.join(marks)})]\n" if marks else ""
        kind = self._type(parameter.samples)
        kind = "switch" if kind == "bool" and parameter.optional else kind
        return f"{attribute}        [{kind}] ${self.parameter(parameter.name)}"

    def skeleton(self, name: str, parameters: Sequence[Parameter]) -> str:
        own = [each for each in parameters if self.parameter(each.name) != "WhatIf"]
        binding = "SupportsShouldProcess" if len(own) < len(parameters) else ""
        declared = ",\n\n".join(map(self._declared, own))
        body = "    # Work out the answer, and let it go to the output.\n"
        if any(each.from_pipeline for each in parameters):
            body = f"    process {{\n    {body}    }}\n"
        head = f"function {name} {{\n    [CmdletBinding({binding})]\n"
        return f"{head}    param(\n{declared}\n    )\n\n{body}}}\n"


NOTATIONS = {
    "python": Python(),
    "powershell": PowerShell(),
    "perl": Perl(),
    "javascript": JavaScript(),
}


def notation_of(language: Language | None) -> Notation:
    return NOTATIONS.get(language.id if language else "", Notation())
