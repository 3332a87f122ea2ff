"""asppy's interpreter, with its private methods overridden to act as Windows does, and faster."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import prod
from operator import attrgetter
from threading import get_ident
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any

from ASPPY import ast_nodes as ast
from ASPPY.vm import interpreter as vm

from . import values
from .date_functions import to_date
from .operators import OPERATORS
from .parsing import Node, declarations_in, parse
from .script_errors import Fault, MissingObject, ScriptError, as_script_error
from .values import EMPTY, NOTHING, SCALARS, Array, Function, Long, Single, Value, copied, whole

LEAVING = (vm._ExitFunction, vm._ExitSub, vm._ExitProperty)
JUMPS = (vm._ExitFor, vm._ExitDo, *LEAVING)
COMPARISONS = frozenset({"=", "<>", "<", "<=", ">", ">="})
BUILT_INS = frozenset({FunctionType, MethodType, partial})
PROCEDURES = BUILT_INS | {vm._UserProc, vm._BoundMethod}
MEMBERS: dict[type, dict[str, str]] = {}  # Each class's members, by their names in capitals.


class _Reference:
    """A variable or an array's element that was passed ByRef."""

    def __init__(self, holder: Any, key: str | int) -> None:
        self.holder, self.key = holder, key


class _Constant(_Reference):
    """A Const, which cannot be assigned to."""


REFERENCES = frozenset({_Reference, _Constant})


def _attribute(owner: Value, name: str) -> str:
    """Return the Python attribute for the member `name` of an object that no script defined."""
    if (kind := type(owner)) not in MEMBERS:
        if owner is NOTHING or not values.is_object(owner):
            raise Fault.OBJECT_REQUIRED.error()
        MEMBERS[kind] = {each.upper(): each for each in dir(owner) if each[0].isupper()}
    if attribute := MEMBERS[kind].get(name):
        return attribute
    for lacking in getattr(owner, "lacks", ()):
        if lacking.upper() == name:
            raise MissingObject(f"{type(owner).__name__}.{lacking}")
    raise Fault.NO_SUCH_MEMBER.error(name)


def _call_python(function: Function, arguments: list[Value], name: str) -> Value:
    """Call a built-in function, and report a wrong number of arguments as VBScript does."""
    try:
        result = function(*arguments)
    except TypeError as error:
        was_entered = error.__traceback__ and error.__traceback__.tb_next
        raise error if was_entered else Fault.ARGUMENT_COUNT.error(name) from None
    return EMPTY if result is None else result


def _comparable(a: Value, a_node: Node, b: Value, b_node: Node) -> tuple[Value, Value]:
    """Convert text or a number to match a literal, and round a Double to match a Single.

    A `Const`, `CInt(5)`, `-1` and `True` are no literals.
    """
    if isinstance(a, int) and isinstance(b, int):
        return a, b
    a, b = values.plain(a), values.plain(b)
    if type(b) is str and type(a) is not str:
        b, a = _comparable(b, b_node, a, a_node)
    elif type(a) is str and type(b) in SCALARS:
        if type(b_node) in (ast.NumberLit, ast.DateLit):
            a = to_date(a) if type(b) is datetime else values.number(a)
        elif type(a_node) is ast.StringLit:
            b = values.text(b)
    elif (type(a) is Single and type(b) is float) or (type(a) is float and type(b) is Single):
        a, b = values.single(a), values.single(b)
    return a, b


def _parse_at_run_time(code: str) -> Sequence[Node]:
    """Parse the code of an Execute or Eval, leaving errors to take the calling line's position."""
    try:
        return parse(code, placed=False)
    except ScriptError as error:
        raise ScriptError(error.number, error.description) from error


class Interpreter(vm.VBInterpreter):  # type: ignore[misc]
    _locals_stack: list[dict[str, Value]]
    _this_stack: list[Value]
    on_error_resume_next: bool
    option_explicit: bool

    def __init__(self, names: Mapping[str, Value]) -> None:
        self._err = names["Err"]
        super().__init__(SimpleNamespace(Err=self._err, Response=None), {})
        self.env |= {name.upper(): value for name, value in names.items()}
        self.env |= {"EMPTY": EMPTY, "NULL": values.NULL, "NOTHING": NOTHING}
        self.env["EXECUTE"] = partial(self._execute, is_global=False)
        self.env["EXECUTEGLOBAL"] = partial(self._execute, is_global=True)
        self.env |= {"EVAL": self._eval, "GETREF": self._get_ref}
        self._locals_stack = [self.env]
        self._proc_name_stack = [""]
        self._evaluators: dict[type, Function] = {
            **dict.fromkeys([ast.StringLit, ast.NumberLit, ast.BoolLit], attrgetter("value")),
            **dict.fromkeys([ast.BinaryOp, ast.Concat], self._binary),
            ast.UnaryOp: lambda node: OPERATORS[f"{node.op} x"](self.eval_expr(node.expr)),
            ast.DateLit: lambda node: to_date(node.value),
            ast.ParenExpr: self._eval_parenexpr,
            ast.Ident: self._variable,
            ast.CallExpr: self._call,
            ast.Member: self._member,
            ast.NewExpr: self._new,
            type(None): lambda _: None,
        }
        self._runners: dict[type, Function] = {
            **dict.fromkeys(ast.Stmt.__subclasses__(), self._exec_stmt_inner),
            **dict.fromkeys([ast.Assign, ast.SetAssign], self._assign),
            **dict.fromkeys([ast.DimStmt, ast.ConstStmt], lambda _: None),
            **dict.fromkeys([ast.SubDef, ast.FuncDef, ast.ClassDef], lambda _: None),
            ast.ExprStmt: self._call_statement,
            ast.Block: lambda node: self._run(node.stmts),
            ast.IfStmt: self._if,
            ast.SelectCaseStmt: self._select,
            ast.ForStmt: self._for,
            ast.ForEachStmt: self._for_each,
            ast.DoLoopStmt: self._do,
            ast.WhileStmt: self._while,
            ast.ReDimStmt: self._redim,
            ast.OnErrorResumeNextStmt: self._resume_next,
        }

    def run(self, program: Sequence[Node]) -> None:
        self._declare(declarations_in(program))
        self._run(program)
        for name in [name for name in self.env if type(self.env[name]) is vm.VBClassInstance]:
            self.env[name] = NOTHING  # This calls Class_Terminate.

    # Variables

    def _declare(self, declarations: list[Node]) -> None:
        scope = self._locals_stack[-1]
        for node in declarations:
            try:
                if type(node) is ast.ConstStmt:
                    for name, value in node.items:
                        scope[name] = _Constant([self.eval_expr(value)], 0)
                elif type(node) is ast.DimStmt:
                    scope |= {each.name: self._initial_value(each.bounds) for each in node.decls}
                else:
                    self._exec_stmt_inner(node)
            except Exception as cause:
                self._fail(cause, node)

    def _initial_value(self, bounds: list[Node] | None) -> Value:
        if bounds is None:
            return EMPTY
        uppers = [whole(self.eval_expr(bound)) for bound in bounds]
        return Array(uppers) if uppers else Array([-1], allocated=False, dynamic=True)

    def _scope(self, name: str) -> dict[str, Value] | None:
        """Return the scope that holds `name`, or None if it is a property or a method of Me."""
        scope = self._locals_stack[-1]
        if name in scope:
            return scope
        if self._this_stack and (me := self._this_stack[-1])._vbs_has_member(self, name):
            return me._fields if name in me._fields else None
        if name in self.env:
            return self.env  # type: ignore[no-any-return]
        if self.option_explicit:
            raise Fault.UNDEFINED.error(name)
        scope[name] = EMPTY
        return scope

    def _look_up(self, name: str) -> Value:
        value = self._locals_stack[-1].get(name)
        if value is None and not self._this_stack:
            value = self.env.get(name)
        if value is None:
            if (scope := self._scope(name)) is None:
                return self._this_stack[-1]._vbs_get_member_raw(self, name)
            value = scope[name]
        return value.holder[value.key] if type(value) in REFERENCES else value

    def _store(self, name: str, value: Value) -> None:
        scope = local if name in (local := self._locals_stack[-1]) else self._scope(name)
        if scope is None:
            self._this_stack[-1].vbs_set_member(self, name, value, values.is_object(value))
        elif type(old := scope[name]) is _Reference:
            old.holder[old.key] = value
        elif type(old) is _Constant:
            raise Fault.ILLEGAL_ASSIGNMENT.error(name)
        elif name == "ERR":
            self._err.Number = whole(value)
        else:
            scope[name] = value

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

    # Expressions

    def eval_expr(self, node: Node) -> Value:
        return self._evaluators[type(node)](node)

    def _variable(self, node: Node) -> Value:
        value = self._locals_stack[-1].get(node.name)
        if type(value) in SCALARS:
            return value
        value = self._look_up(node.name)
        return self._apply(value, [], node.name) if type(value) in PROCEDURES else value

    def _member(self, node: Node) -> Value:
        value = self._member_of(self.eval_expr(node.obj), node.name)
        return self._apply(value, [], node.name) if type(value) in PROCEDURES else value

    def _binary(self, node: Node) -> Value:
        left = self._evaluators[type(node.left)](node.left)
        right = self._evaluators[type(node.right)](node.right)
        if type(left) is not type(right) and node.op in COMPARISONS:
            left, right = _comparable(left, node.left, right, node.right)
        return OPERATORS[node.op](left, right)

    def _new(self, node: Node) -> Value:
        if node.class_name.upper() == "REGEXP":
            return self.env["CREATEOBJECT"]("VBScript.RegExp")
        if not (kind := self._classes.get(node.class_name.upper())):
            raise Fault.UNDEFINED.error(node.class_name)
        me = vm.VBClassInstance(kind)  # asppy's own way would make every array field dynamic.
        me._interp_ref, me._owner_thread = lambda: self, get_ident()
        for name in kind.all_fields:
            me._fields[name] = self._initial_value(kind.field_bounds.get(name))
        if initialize := (kind.public_methods | kind.private_methods).get("CLASS_INITIALIZE"):
            self._invoke_class_proc(me, initialize, [])
        return me

    # Calls

    def _callee(self, node: Node) -> Value:
        """Evaluate the `f` of `f(x)` to a procedure, an array or an object, without calling it."""
        if type(node) is ast.Ident:
            if node.name != self._proc_name_stack[-1]:
                return self._look_up(node.name)
            if self._this_stack:
                return self._this_stack[-1]._vbs_get_member_raw(self, node.name)
            return self._procs[node.name]
        if type(node) is not ast.Member:
            return self.eval_expr(node)
        return self._member_of(self.eval_expr(node.obj), node.name)

    def _member_of(self, owner: Value, name: str) -> Value:
        if type(owner) is vm.VBClassInstance:
            return owner._vbs_get_member_raw(self, name)
        return getattr(owner, _attribute(owner, name))

    def _call(self, node: Node) -> Value:
        callee = self._callee(node.callee)
        if type(callee) is Array and node.args:
            return callee._items[self._offset(callee, node.args)]
        return self._apply(callee, node.args, getattr(node.callee, "name", ""))

    def _call_statement(self, node: Node) -> None:
        call = node.expr if type(node.expr) is ast.CallExpr else ast.CallExpr(node.expr, [])
        callee, name = self._callee(call.callee), getattr(call.callee, "name", "")
        if type(call.callee) is ast.Ident and not values.is_object(callee):
            raise Fault.TYPE_MISMATCH.error(name)
        self._apply(callee, call.args, name)

    def _apply(self, callee: Value, nodes: list[Node], name: str) -> Value:
        """Call or index `callee` with the arguments `nodes`. `name` is for error messages."""
        kind = type(callee)
        if kind in BUILT_INS:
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

    def _by_reference(self, node: Node) -> Value:
        """Return a reference if `node` is a variable or an array's element, or else its value."""
        if type(node) is ast.Ident and (scope := self._scope(node.name)) is not None:
            held = scope[node.name]
            if type(held) is _Reference:
                return held
            if type(held) is not _Constant and type(held) not in PROCEDURES:
                return _Reference(scope, node.name)
        elif type(node) is ast.CallExpr:
            callee = self._callee(node.callee)
            if type(callee) is Array and node.args:
                return _Reference(callee._items, self._offset(callee, node.args))
            return copied(self._apply(callee, node.args, getattr(node.callee, "name", "")))
        return EMPTY if node is None else copied(self.eval_expr(node))

    def _invoke_class_proc(
        self, me: Value, procedure: Value, arguments: list[Node], by_value_args: bool = False
    ) -> Value:
        """Call any procedure. The arguments are nodes, or values if `by_value_args` is set."""
        if len(arguments) != len(procedure.params):
            raise Fault.ARGUMENT_COUNT.error(procedure.name)
        scope = {"ME": me} if me else {}
        if procedure.kind == "FUNCTION":
            scope[procedure.name] = EMPTY
        for parameter, argument in zip(procedure.params, arguments, strict=True):
            if by_value_args:
                scope[parameter.name] = argument
            elif parameter.byval:
                scope[parameter.name] = copied(self.eval_expr(argument))
            else:
                scope[parameter.name] = self._by_reference(argument)
        if procedure._dim_decls is None:
            procedure._dim_decls = declarations_in(procedure.body)
        outer = self._this_stack, self.on_error_resume_next
        self._this_stack, self.on_error_resume_next = [me] if me else [], False
        self._locals_stack.append(scope)
        self._proc_name_stack.append(procedure.name)
        try:
            self._declare(procedure._dim_decls)
            self._run(procedure.body)
        except LEAVING:
            pass
        finally:
            self._locals_stack.pop()
            self._proc_name_stack.pop()
            self._this_stack, self.on_error_resume_next = outer
        return scope.get(procedure.name, EMPTY)

    def _get_ref(self, name: Value) -> values.ProcedureReference:
        if type(name) is not str:
            raise Fault.TYPE_MISMATCH.error("GetRef")
        return values.ProcedureReference(
            partial(self._invoke_class_proc, None, self._procs[name.upper()])
        )

    def _execute(self, code: Value, *, is_global: bool) -> None:
        program = _parse_at_run_time(values.text(code))
        outer = self._locals_stack, self._this_stack, self.option_explicit
        self.option_explicit = False
        if is_global:
            self._locals_stack, self._this_stack = [self.env], []
        try:
            self._declare(declarations_in(program))
            self._run(program)
        finally:
            self._locals_stack, self._this_stack, self.option_explicit = outer

    def _eval(self, code: Value) -> Value:
        [assignment] = _parse_at_run_time(f"result = {values.text(code)}")
        return self.eval_expr(assignment.expr)

    # Statements

    def _run(self, statements: Iterable[Node]) -> None:
        for node in statements:
            try:
                self._runners[type(node)](node)
            except JUMPS:
                raise
            except Exception as cause:
                self._fail(cause, node)

    def _fail(self, cause: Exception, node: Node) -> None:
        """Raise `cause` as a ScriptError at `node`, or record it under On Error Resume Next."""
        error = as_script_error(cause)
        if error.position is None:
            error.position = getattr(node, "position", None)
        if not self.on_error_resume_next:
            raise error.with_traceback(None)
        self._err.record(error)

    def _resume_next(self, _: Node) -> None:
        self.on_error_resume_next = True
        self._err.Clear()

    def _assign(self, node: Node) -> None:
        target, value = node.target, self._evaluators[type(node.expr)](node.expr)
        is_set = type(node) is ast.SetAssign
        if is_set and not values.is_object(value):
            raise Fault.OBJECT_REQUIRED.error()
        if not is_set and type(value) not in SCALARS:
            value = copied(value if type(target) is ast.Member else values.plain(value))
        if type(target) is ast.Ident:
            self._store(target.name, value)
        elif type(target) is ast.CallExpr:
            self._assign_element(target, value, "SET" if is_set else "LET")
        elif type(owner := self.eval_expr(target.obj)) is vm.VBClassInstance:
            owner.vbs_set_member(self, target.name, value, is_set)
        else:
            setattr(owner, _attribute(owner, target.name), value)

    def _assign_element(self, target: Node, value: Value, verb: str) -> None:
        callee = target.callee
        owner: Value = self.eval_expr(callee.obj) if type(callee) is ast.Member else None
        if type(owner) is vm.VBClassInstance and callee.name in owner._cls.public_props:
            setter = owner._cls.public_props[callee.name].get(verb)
            if setter and len(setter.params) > 1:
                return self._let(owner, setter, target.args, value)
        holder = self._callee(callee) if owner is None else self._member_of(owner, callee.name)
        if type(holder) is Array:
            holder._items[self._offset(holder, target.args)] = value
        elif type(holder) is vm.VBClassInstance:
            self._let(holder, self._resolve_default_prop_let(holder, verb), target.args, value)
        elif hasattr(holder, "__vbs_index_set__"):
            holder.__vbs_index_set__(*map(self.eval_expr, target.args), value)
        else:
            raise Fault.TYPE_MISMATCH.error(getattr(callee, "name", ""))
        return None

    def _let(self, me: Value, setter: Value, indexes: list[Node], value: Value) -> None:
        self._invoke_class_proc(
            me, setter, [*map(self.eval_expr, indexes), value], by_value_args=True
        )

    def _redim(self, node: Node) -> None:
        uppers = [whole(self.eval_expr(bound)) for bound in node.bounds]
        if min(uppers) < -1:
            raise Fault.OUT_OF_MEMORY.error()
        is_field = any(node.name in me._fields for me in self._this_stack)
        if not is_field and node.name not in self.env:
            self._locals_stack[-1].setdefault(node.name, EMPTY)
        array = self._look_up(node.name)
        if type(array) is Array and not array._dynamic:
            raise Fault.FIXED_ARRAY.error()
        if not (node.preserve and type(array) is Array and array._allocated):
            self._store(node.name, Array(uppers, dynamic=True))
            return
        if uppers[:-1] != array._ubs[:-1]:
            raise Fault.SUBSCRIPT.error()
        size = prod(upper + 1 for upper in uppers)  # The last dimension varies slowest.
        array._ubs, array._items[size:] = uppers, []
        array._items += [EMPTY] * (size - len(array._items))

    def _holds(self, condition: Node) -> bool:
        """Whether `condition` is true. Under On Error Resume Next, an error counts as true."""
        try:
            return values.truth(self._evaluators[type(condition)](condition))
        except Exception as cause:
            self._fail(cause, None)
            return True

    def _if(self, node: Node) -> None:
        if self._holds(node.cond):
            return self._run(node.then_block)
        for condition, block in node.elseif_parts:
            if self._holds(condition):
                return self._run(block)
        return self._run(node.else_block) if node.else_block else None

    def _select(self, node: Node) -> None:
        value, equal = self.eval_expr(node.expr), OPERATORS["="]
        for case in node.cases:
            for label in case.patterns:
                a, b = value, self.eval_expr(label)
                if type(a) is not type(b):  # Windows lets `Select Case 3` pass over `Case "x"`.
                    subject = None if type(label) is ast.StringLit else node.expr
                    a, b = _comparable(a, subject, b, label)
                if equal(a, b) is True:
                    return self._run(case.body)
        return self._run(node.else_block or [])

    def _for(self, node: Node) -> None:
        first, last, step = map(self.eval_expr, (node.start, node.end, node.step))
        convert = to_date if type(first) is datetime else values.number
        count, last, step = convert(first), convert(last), values.number(step)
        add = OPERATORS["+"]
        self._store(node.var_name, count)
        with suppress(vm._ExitFor):
            while count <= last if step >= 0 else count >= last:
                self._run(node.body)
                count = add(self._look_up(node.var_name), step)
                self._store(node.var_name, count)

    def _for_each(self, node: Node) -> None:
        group = self.eval_expr(node.iterable)
        if type(group) is str or not isinstance(group, Iterable):
            raise Fault.NOT_A_COLLECTION.error()
        with suppress(vm._ExitFor):
            for item in group:
                self._store(node.var_name, copied(item))
                self._run(node.body)
            self._store(node.var_name, EMPTY)

    def _do(self, node: Node) -> None:
        with suppress(vm._ExitDo):
            if node.post_test:
                self._run(node.body)
            while node.cond is None or values.truth(self.eval_expr(node.cond)) != node.is_until:
                self._run(node.body)

    def _while(self, node: Node) -> None:
        while values.truth(self.eval_expr(node.cond)):
            self._run(node.body)
