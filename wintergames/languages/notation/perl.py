"""How Perl writes a value, a call and a skeleton."""

from collections.abc import Mapping, Sequence
from typing import Any

from wintergames.catalog.moments import Moment
from wintergames.languages.notation.base import (
    TO_DO,
    TO_DO_WITHOUT_VALUE,
    Binding,
    Notation,
    Signature,
)


class PerlNotation(Notation):
    """Writes Perl 5.36, in which a subroutine has a signature and a class is a package."""

    title = "Perl"
    constants: Mapping[object, str] = {True: "1", False: "0", None: "undef"}
    not_finite: Mapping[str, str] = {"nan": '0 + "NaN"', "inf": '0 + "Inf"', "-inf": '0 - "Inf"'}
    escapes: Mapping[str, str] = {**Notation.escapes, "$": r"\$", "@": r"\@"}
    reserved = ("self",)
    statement_end = ";"
    big_integers = "Math::BigInt"
    largest_plain_integer = 2**63
    time_digits = 0

    def big_integer(self, number: int) -> str:
        return f'Math::BigInt->new("{number}")'

    def moment(self, moment: Moment) -> str:
        zone = "%z" if moment.clock.tzinfo else ""
        form = "%F" if moment.is_date else f"%FT%T{zone}"
        return f'Time::Piece->strptime("{moment}", "{form}")'

    def field(self, key: object, value: object) -> str:
        return f"{self.text(str(key))} => {self.value(value)}"

    def character(self, character: str) -> str:
        """Escape all but plain ASCII, since Perl reads any other source as bytes by default."""
        return character if " " <= character <= "~" else f"\\x{{{ord(character):x}}}"

    def variable(self, name: str) -> str:
        return f"${self.identifier(name)}"

    def argument_list(self, binding: Binding, arguments: Mapping[str, Any]) -> list[str]:
        values: list[Any] = [arguments[name] if name else None for name in binding.in_order]
        if binding.spread and values and isinstance(values[-1], list):
            values += values.pop()
        named = (self.field(name, arguments[each]) for name, each in binding.by_name.items())
        return [*map(self.value, values), *named]

    def construction(self, binding: Binding, arguments: Mapping[str, Any], instance: str) -> str:
        listed = ", ".join(self.argument_list(binding, arguments))
        return f"my {instance} = {binding.function}->new({listed})"

    def member(
        self, binding: Binding, arguments: Mapping[str, Any], instance: str, class_name: str
    ) -> str:
        call = f"{{{binding.function}}}" if binding.property else self.call(binding, arguments)
        return f"{instance or class_name}->{call}"

    def usage(self, signature: Signature, class_name: str = "") -> str:
        is_new = signature.is_constructor
        return super().usage(signature._replace(name=f"{class_name}->new") if is_new else signature)

    def skeleton(self, signatures: Sequence[Signature], class_name: str = "") -> str:
        if not class_name:
            return "\n".join(["use v5.36;\n", *map(self._definition, signatures)])
        methods = (self._definition(each, "$self") for each in signatures)
        return "\n".join([f"use v5.36;\n\npackage {class_name};\n", *methods, "1;\n"])

    def _definition(self, signature: Signature, *first: str) -> str:
        """Write an empty subroutine. For a method, `first` is the parameter `$self`."""
        parameters = (
            self.variable(each.name) + (" = undef" if each.optional else "")
            for each in signature.parameters
        )
        name = signature.name
        comment, value = (TO_DO_WITHOUT_VALUE, "") if signature.is_void else (TO_DO, " undef")
        if signature.is_constructor:
            name, first, value = "new", ("$class",), " bless {}, $class"
        listed = ", ".join([*first, *parameters])
        return f"sub {name} ({listed}) {{\n    # {comment}\n    return{value};\n}}\n"
