"""The simplest of the host's objects: Err, and the lists that other objects give."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

from collections.abc import Iterable, Iterator

from .script_errors import Fault, ScriptError
from .values import HostObject, Value, text, whole

DESCRIPTIONS = dict(fault.value for fault in Fault)


class Err(HostObject):
    type_name = "Object"

    def __init__(self) -> None:
        self.Clear()

    def default(self) -> Value:
        return self.Number

    def record(self, error: ScriptError) -> None:
        self.Number, self.Description, self.Source = error.number, error.description, error.source

    def Clear(self) -> None:
        self.Number = self.HelpContext = 0
        self.Description = self.Source = self.HelpFile = ""

    def Raise(
        self, number: Value, source: Value = None, description: Value = None, *_: Value
    ) -> None:
        """What is left out is kept from the last error, unless that was cleared."""
        if not (number := whole(number)):
            raise Fault.INVALID_ARGUMENT.error()
        usual = self.Description or DESCRIPTIONS.get(number, "Unknown runtime error")
        error = ScriptError(number, text(usual if description is None else description))
        error.source = text(self.Source or error.source if source is None else source)
        raise error


class Collection(HostObject):
    """A list that scripts can count, index and walk with For Each."""

    def __init__(self, items: Iterable[Value]) -> None:
        self._items = list(items)
        self.Count = self.Length = len(self._items)

    def __iter__(self) -> Iterator[Value]:
        return iter(self._items)

    def Item(self, index: Value) -> Value:
        if whole(index) < 0:
            raise Fault.SUBSCRIPT.error()
        return self._items[whole(index)]
