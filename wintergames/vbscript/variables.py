"""Variables and scopes: the first layer of the interpreter. See `interpreter` for the layers."""

from collections.abc import Mapping
from types import SimpleNamespace

from ASPPY.vm import interpreter as vm

from . import values
from .script_errors import Fault
from .values import EMPTY, NOTHING, NULL, Value, whole

Scope = dict[str, Value]  # Its names are in capitals, as the parser gives them.


class Reference:
    """A variable or an array's element that was passed ByRef. Its value is `holder[key]`."""

    def __init__(self, holder: Value, key: str | int) -> None:
        self.holder, self.key = holder, key


class Constant(Reference):
    """A Const. It is read like a reference, and cannot be assigned to."""

    def __init__(self, value: Value) -> None:
        super().__init__([value], 0)


REFERENCES = frozenset({Reference, Constant})


class Variables(vm.VBInterpreter):  # type: ignore[misc]
    """Reads and writes names: the procedure's own first, then the members of Me, then the globals.

    `built_ins` are the first globals. The attributes below keep the names that asppy gives them.
    """

    env: Scope  # The globals.
    _locals_stack: list[Scope]  # The globals, and then a scope for each running procedure.
    _proc_name_stack: list[str]  # The procedure's name for each of those scopes.
    _this_stack: list[Value]  # It holds Me inside a method, and is empty elsewhere.
    option_explicit: bool

    def __init__(self, built_ins: Mapping[str, Value]) -> None:
        self._err = built_ins["Err"]
        super().__init__(SimpleNamespace(Err=self._err, Response=None), {})
        self.env |= {name.upper(): value for name, value in built_ins.items()}
        self.env |= {"EMPTY": EMPTY, "NULL": NULL, "NOTHING": NOTHING}
        self._locals_stack = [self.env]
        self._proc_name_stack = [""]

    def _scope(self, name: str) -> Scope | None:
        """Return the scope that holds `name`, or None if it is a property or a method of Me.

        An unknown name becomes a local variable, unless Option Explicit forbids that.
        """
        scope = self._locals_stack[-1]
        if name in scope:
            return scope
        if self._this_stack and (me := self._this_stack[-1])._vbs_has_member(self, name):
            return me._fields if name in me._fields else None
        if name in self.env:
            return self.env
        if self.option_explicit:
            raise Fault.UNDEFINED.error(name)
        scope[name] = EMPTY
        return scope

    def _look_up(self, name: str) -> Value:
        """Return the value of `name`. A procedure is returned without being called."""
        # These two tries find nearly every name, and are faster than a call of `_scope`.
        value = self._locals_stack[-1].get(name)
        if value is None and not self._this_stack:
            value = self.env.get(name)
        if value is None:
            if (scope := self._scope(name)) is None:
                return self._this_stack[-1]._vbs_get_member_raw(self, name)
            value = scope[name]
        return value.holder[value.key] if type(value) in REFERENCES else value

    def _store(self, name: str, value: Value) -> None:
        """Assign `value` to the variable, ByRef parameter or property of Me called `name`."""
        local = self._locals_stack[-1]
        scope = local if name in local else self._scope(name)
        if scope is None:
            self._this_stack[-1].vbs_set_member(self, name, value, values.is_object(value))
        elif type(old := scope[name]) is Reference:
            old.holder[old.key] = value
        elif type(old) is Constant:
            raise Fault.ILLEGAL_ASSIGNMENT.error(name)
        elif name == "ERR" and scope is self.env:
            self._err.Number = whole(value)  # `Err = 5` sets the object's default property.
        else:
            scope[name] = value
