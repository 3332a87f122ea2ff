"""Expressions: the second layer of the interpreter. See `interpreter` for the layers."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from operator import attrgetter
from threading import get_ident
from types import FunctionType, MethodType

from ASPPY import ast_nodes as ast
from ASPPY.vm import interpreter as vm

from . import values
from .date_functions import to_date
from .operators import OPERATORS, UNARY_OPERATORS
from .parsing import Node
from .script_errors import Fault, MissingObject
from .values import EMPTY, NOTHING, SCALARS, Array, Function, Long, Single, Value, whole
from .variables import Variables

COMPARISONS = frozenset({"=", "<>", "<", "<=", ">", ">="})
PYTHON_FUNCTIONS = frozenset({FunctionType, MethodType, partial})
PROCEDURES = PYTHON_FUNCTIONS | {vm._UserProc, vm._BoundMethod}
MEMBERS: dict[type, dict[str, str]] = {}  # Each class's members, by their names in capitals.


class Expressions(Variables):
    """Evaluates expressions, with a function in `_evaluators` for each type of node.

    The busiest methods index that table themselves, which saves a call of `eval_expr`.
    """

    def __init__(self, built_ins: Mapping[str, Value]) -> None:
        super().__init__(built_ins)
        self._evaluators: dict[type, Function] = {
            **dict.fromkeys([ast.StringLit, ast.NumberLit, ast.BoolLit], attrgetter("value")),
            **dict.fromkeys([ast.BinaryOp, ast.Concat], self._binary),
            ast.UnaryOp: lambda node: UNARY_OPERATORS[node.op](self.eval_expr(node.expr)),
            ast.DateLit: lambda node: to_date(node.value),
            ast.ParenExpr: lambda node: self.eval_expr(node.expr),
            ast.Ident: self._variable,
            ast.CallExpr: self._call,
            ast.Member: self._member,
            ast.NewExpr: self._new,
            type(None): lambda _: None,  # This is an argument that was left out.
        }

    def eval_expr(self, node: Node) -> Value:
        return self._evaluators[type(node)](node)

    def _variable(self, node: Node) -> Value:
        """Evaluate a bare name. If it names a procedure, call that with no arguments."""
        value = self._locals_stack[-1].get(node.name)
        if type(value) in SCALARS:
            return value
        value = self._look_up(node.name)
        return self._apply(value, [], node.name) if type(value) in PROCEDURES else value

    def _member(self, node: Node) -> Value:
        """Evaluate `a.b`. If `b` is a method, call it with no arguments."""
        value = self._member_of(self.eval_expr(node.obj), node.name)
        return self._apply(value, [], node.name) if type(value) in PROCEDURES else value

    def _member_of(self, owner: Value, name: str) -> Value:
        """Return the member `name` of any object. A method is returned without being called."""
        if type(owner) is vm.VBClassInstance:
            return owner._vbs_get_member_raw(self, name)
        return getattr(owner, python_attribute(owner, name))

    def _binary(self, node: Node) -> Value:
        left = self._evaluators[type(node.left)](node.left)
        right = self._evaluators[type(node.right)](node.right)
        if type(left) is not type(right) and node.op in COMPARISONS:
            left, right = comparable(left, node.left, right, node.right)
        return OPERATORS[node.op](left, right)

    def _new(self, node: Node) -> Value:
        """Evaluate `New C`: make the instance and its fields, and run Class_Initialize."""
        if node.class_name.upper() == "REGEXP":
            return self.env["CREATEOBJECT"]("VBScript.RegExp")
        if not (definition := self._classes.get(node.class_name.upper())):
            raise Fault.UNDEFINED.error(node.class_name)
        me = vm.VBClassInstance(definition)  # asppy's `new_instance` makes every array dynamic.
        # asppy runs Class_Terminate only for an instance that has these two.
        me._interp_ref, me._owner_thread = lambda: self, get_ident()
        for name in definition.all_fields:
            me._fields[name] = self._initial_value(definition.field_bounds.get(name))
        methods = definition.public_methods | definition.private_methods
        if initialize := methods.get("CLASS_INITIALIZE"):
            self._invoke_class_proc(me, initialize, [])
        return me

    def _initial_value(self, bounds: list[Node] | None) -> Value:
        """Return what a declared variable starts as. `bounds` is None for `a`, and [] for `a()`."""
        if bounds is None:
            return EMPTY
        uppers = [whole(self.eval_expr(bound)) for bound in bounds]
        return Array(uppers) if uppers else Array([-1], allocated=False, dynamic=True)

    def _call(self, node: Node) -> Value:
        """Evaluate `f(x)`, which is either an array's element or a call."""
        callee = self._callee(node.callee)
        if type(callee) is Array and node.args:
            return callee._items[self._offset(callee, node.args)]
        return self._apply(callee, node.args, getattr(node.callee, "name", ""))

    def _callee(self, node: Node) -> Value:
        """Evaluate the `f` of `f(x)` to a procedure, an array or an object, without calling it."""
        if type(node) is ast.Ident:
            if node.name != self._proc_name_stack[-1]:
                return self._look_up(node.name)
            # This is recursion. Looking the name up would find the function's result so far.
            if self._this_stack:
                return self._this_stack[-1]._vbs_get_member_raw(self, node.name)
            return self._procs[node.name]
        if type(node) is ast.Member:
            return self._member_of(self.eval_expr(node.obj), node.name)
        return self.eval_expr(node)

    def _offset(self, array: Value, indexes: list[Node]) -> int:
        """Return the position in the array's flat list of the element at `indexes`."""
        if len(indexes) != array._dims:
            raise Fault.SUBSCRIPT.error()
        offset, stride, dimension = 0, 1, 0
        for node in indexes:  # zip and enumerate are slow to set up for one index.
            index, upper = self._evaluators[type(node)](node), array._ubs[dimension]
            if type(index) is not int and type(index) is not Long:
                index = whole(index)
            if not 0 <= index <= upper:
                raise Fault.SUBSCRIPT.error(f"[number: {index}]")
            offset += index * stride
            stride *= upper + 1
            dimension += 1  # noqa: SIM113
        return offset

    def _apply(self, callee: Value, nodes: list[Node], name: str) -> Value:
        """Call or index `callee` with the arguments `nodes`. `name` is for error messages."""
        kind = type(callee)
        if kind in PYTHON_FUNCTIONS:
            return _call_python(callee, [self._evaluators[type(n)](n) for n in nodes], name)
        if kind is vm._UserProc:
            return self._invoke_class_proc(None, callee, nodes)
        if kind is values.ProcedureReference:
            return callee.call(nodes)
        if kind is vm._BoundMethod:
            return self._invoke_class_proc(callee._inst, callee._proc, nodes)
        if kind is vm.VBClassInstance:
            if default := callee._cls.default_method or callee._cls.default_prop_get:
                return self._invoke_class_proc(callee, default, nodes)
            raise Fault.NO_SUCH_MEMBER.error(name)
        if not nodes:  # A property may be written like a call.
            return callee
        if kind is not values.Dictionary and not hasattr(callee, "Item"):
            raise Fault.TYPE_MISMATCH.error(name)
        item = callee.__vbs_index_get__ if kind is values.Dictionary else callee.Item
        return _call_python(item, [self.eval_expr(node) for node in nodes], name)


def python_attribute(owner: Value, name: str) -> str:
    """Return the Python attribute for the member `name` of an object that no script defined."""
    if (kind := type(owner)) not in MEMBERS:
        if owner is NOTHING or not values.is_object(owner):
            raise Fault.OBJECT_REQUIRED.error()
        MEMBERS[kind] = {each.upper(): each for each in dir(owner) if each[0].isupper()}
    if attribute := MEMBERS[kind].get(name):
        return attribute
    for lacking in getattr(owner, "lacks", ()):
        if lacking.upper() == name:
            raise MissingObject(f"{owner.__vbs_typename__()}.{lacking}")
    raise Fault.NO_SUCH_MEMBER.error(name)


def _call_python(function: Function, arguments: list[Value], name: str) -> Value:
    """Call a built-in function, and report a wrong number of arguments as VBScript does."""
    try:
        result = function(*arguments)
    except TypeError as error:
        was_entered = error.__traceback__ and error.__traceback__.tb_next
        if was_entered:
            raise
        raise Fault.ARGUMENT_COUNT.error(name) from None
    return EMPTY if result is None else result


def comparable(a: Value, a_node: Node, b: Value, b_node: Node) -> tuple[Value, Value]:
    """Convert two values of different types, whose expressions are given, for a comparison.

    Text or a number is converted to match a literal, and a Double is rounded to match a Single.
    A `Const`, `CInt(5)`, `-1` and `True` are not literals.
    """
    if isinstance(a, int) and isinstance(b, int):
        return a, b
    a, b = values.plain(a), values.plain(b)
    if type(b) is str and type(a) is not str:
        b, a = comparable(b, b_node, a, a_node)
    elif type(a) is str and type(b) in SCALARS:
        if type(b_node) in (ast.NumberLit, ast.DateLit):
            a = to_date(a) if type(b) is datetime else values.number(a)
        elif type(a_node) is ast.StringLit:
            b = values.text(b)
    elif (type(a) is Single and type(b) is float) or (type(a) is float and type(b) is Single):
        a, b = values.single(a), values.single(b)
    return a, b
