"""Statements: the third layer of the interpreter. See `interpreter` for the layers."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from math import prod

from ASPPY import ast_nodes as ast
from ASPPY.vm import interpreter as vm

from . import values
from .date_functions import to_date
from .expressions import Expressions, comparable, python_attribute
from .operators import OPERATORS
from .parsing import DECLARATIONS, Node
from .script_errors import Fault, as_script_error
from .values import EMPTY, SCALARS, Array, Function, Value, copied, whole
from .variables import Constant

# asppy runs an Exit statement by raising one of these.
PROCEDURE_EXITS = (vm._ExitFunction, vm._ExitSub, vm._ExitProperty)
EXITS = (vm._ExitFor, vm._ExitDo, *PROCEDURE_EXITS)


class Statements(Expressions):
    """Runs statements, with a function in `_runners` for each type of node.

    asppy's `_exec_stmt_inner` runs the simple ones, such as Exit and Option Explicit.
    """

    on_error_resume_next: bool

    def __init__(self, built_ins: Mapping[str, Value]) -> None:
        super().__init__(built_ins)
        self._runners: dict[type, Function] = {
            **dict.fromkeys(ast.Stmt.__subclasses__(), self._exec_stmt_inner),
            **dict.fromkeys([ast.Assign, ast.SetAssign], self._assign),
            **dict.fromkeys(DECLARATIONS, lambda _: None),  # `_declare` has run these already.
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

    def _declare(self, declarations: list[Node]) -> None:
        """Create the constants, variables, procedures and classes of the current scope."""
        scope = self._locals_stack[-1]
        for node in declarations:
            try:
                if type(node) is ast.ConstStmt:
                    for name, value in node.items:
                        scope[name] = Constant(self.eval_expr(value))
                elif type(node) is ast.DimStmt:
                    scope |= {each.name: self._initial_value(each.bounds) for each in node.decls}
                else:
                    self._exec_stmt_inner(node)
            except Exception as cause:
                self._fail(cause, node)

    def _run(self, statements: Iterable[Node]) -> None:
        for node in statements:
            try:
                self._runners[type(node)](node)
            except EXITS:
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

    def _call_statement(self, node: Node) -> None:
        """Run `S x` or `Call S(x)`. A variable can be called only if it holds an object."""
        call = node.expr if type(node.expr) is ast.CallExpr else ast.CallExpr(node.expr, [])
        callee, name = self._callee(call.callee), getattr(call.callee, "name", "")
        if type(call.callee) is ast.Ident and not values.is_object(callee):
            raise Fault.TYPE_MISMATCH.error(name)
        self._apply(callee, call.args, name)

    def _assign(self, node: Node) -> None:
        """Assign to a variable, an element or a member, with or without Set."""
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
            setattr(owner, python_attribute(owner, target.name), value)

    def _assign_element(self, target: Node, value: Value, verb: str) -> None:
        """Assign to `a(i)`: an element of an array or a Dictionary, or a property with arguments.

        `verb` is LET or SET, and chooses between a property's two setters.
        """
        callee = target.callee
        owner: Value = self.eval_expr(callee.obj) if type(callee) is ast.Member else None
        if type(owner) is vm.VBClassInstance and callee.name in owner._cls.public_props:
            setter = owner._cls.public_props[callee.name].get(verb)
            if setter and len(setter.params) > 1:
                self._call_setter(owner, setter, target.args, value)
                return
        holder = self._callee(callee) if owner is None else self._member_of(owner, callee.name)
        if type(holder) is Array:
            holder._items[self._offset(holder, target.args)] = value
        elif type(holder) is vm.VBClassInstance:
            setter = self._resolve_default_prop_let(holder, verb)
            self._call_setter(holder, setter, target.args, value)
        elif hasattr(holder, "__vbs_index_set__"):
            holder.__vbs_index_set__(*map(self.eval_expr, target.args), value)
        else:
            raise Fault.TYPE_MISMATCH.error(getattr(callee, "name", ""))

    def _call_setter(self, me: Value, setter: Value, indexes: list[Node], value: Value) -> None:
        arguments = [*map(self.eval_expr, indexes), value]
        self._invoke_class_proc(me, setter, arguments, by_value_args=True)

    def _redim(self, node: Node) -> None:
        """Resize a dynamic array. A name that is not known yet is declared by this."""
        uppers = [whole(self.eval_expr(bound)) for bound in node.bounds]
        if min(uppers) < -1:
            raise Fault.OUT_OF_MEMORY.error()
        is_field = any(node.name in me._fields for me in self._this_stack)
        if not is_field and node.name not in self.env:
            self._locals_stack[-1].setdefault(node.name, EMPTY)
        array = self._look_up(node.name)
        if type(array) is Array and not array._dynamic:
            raise Fault.FIXED_ARRAY.error()
        if node.preserve and type(array) is Array and array._allocated:
            _resize(array, uppers)
        else:
            self._store(node.name, Array(uppers, dynamic=True))

    def _is_true(self, condition: Node) -> bool:
        """Evaluate the condition of an If. Under On Error Resume Next, an error counts as true."""
        try:
            return values.truth(self._evaluators[type(condition)](condition))
        except Exception as cause:
            self._fail(cause, None)
            return True

    def _if(self, node: Node) -> None:
        if self._is_true(node.cond):
            self._run(node.then_block)
            return
        for condition, block in node.elseif_parts:
            if self._is_true(condition):
                self._run(block)
                return
        if node.else_block:
            self._run(node.else_block)

    def _select(self, node: Node) -> None:
        """Run the first Case with a label that equals the subject, or else Case Else."""
        value, equal = self.eval_expr(node.expr), OPERATORS["="]
        for case in node.cases:
            for label in case.patterns:
                a, b = value, self.eval_expr(label)
                if type(a) is not type(b):  # Windows lets `Select Case 3` pass over `Case "x"`.
                    subject = None if type(label) is ast.StringLit else node.expr
                    a, b = comparable(a, subject, b, label)
                if equal(a, b) is True:
                    self._run(case.body)
                    return
        self._run(node.else_block or [])

    def _for(self, node: Node) -> None:
        """Run a For loop over numbers or dates. Its body may change the counter."""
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


def _resize(array: Value, uppers: list[int]) -> None:
    """Give `array` new upper bounds and keep its elements. Only the last bound may change."""
    if uppers[:-1] != array._ubs[:-1]:
        raise Fault.SUBSCRIPT.error()
    # The last dimension varies slowest, so the flat list changes only at its end.
    size = prod(upper + 1 for upper in uppers)
    array._ubs = uppers
    del array._items[size:]
    array._items += [EMPTY] * (size - len(array._items))
