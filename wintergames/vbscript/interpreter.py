"""The interpreter: asppy's, with its private methods overridden to act as Windows does, and faster.

It is one object, built in four layers. Each is a subclass of the one before:

- `variables.Variables` reads and writes names.
- `expressions.Expressions` evaluates expressions.
- `statements.Statements` runs statements.
- `Interpreter` runs whole bodies of code: the script, a procedure, and the text given to Execute.

A layer uses only those before it, except that a call needs `Interpreter._invoke_class_proc`.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from ASPPY import ast_nodes as ast
from ASPPY.vm import interpreter as vm

from . import values
from .expressions import PROCEDURES
from .parsing import Node, declarations_in, parse
from .script_errors import Fault, ScriptError
from .statements import PROCEDURE_EXITS, Statements
from .values import EMPTY, NOTHING, Array, Value, copied
from .variables import Constant, Reference


class Interpreter(Statements):
    """Runs one script, which sees `built_ins` as its global names."""

    def __init__(self, built_ins: Mapping[str, Value]) -> None:
        super().__init__(built_ins)
        self.env |= {
            "EVAL": self._eval,
            "EXECUTE": partial(self._execute, is_global=False),
            "EXECUTEGLOBAL": partial(self._execute, is_global=True),
            "GETREF": self._get_ref,
        }

    def run(self, program: Sequence[Node]) -> None:
        """Run `program`, and then release its global objects, which calls their Class_Terminate."""
        self._declare(declarations_in(program))
        self._run(program)
        for name in [name for name in self.env if type(self.env[name]) is vm.VBClassInstance]:
            self.env[name] = NOTHING

    def _invoke_class_proc(
        self, me: Value, procedure: Value, arguments: list[Node], by_value_args: bool = False
    ) -> Value:
        """Call a method of `me`, or a plain procedure if `me` is None. asppy calls this too.

        The arguments are nodes, or values if `by_value_args` is set.
        """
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
        self._this_stack = [me] if me else []
        self.on_error_resume_next = False
        self._locals_stack.append(scope)
        self._proc_name_stack.append(procedure.name)
        try:
            self._declare(procedure._dim_decls)
            self._run(procedure.body)
        except PROCEDURE_EXITS:
            pass
        finally:
            self._locals_stack.pop()
            self._proc_name_stack.pop()
            self._this_stack, self.on_error_resume_next = outer
        return scope.get(procedure.name, EMPTY)

    def _by_reference(self, node: Node) -> Value:
        """Return a reference if `node` is a variable or an array's element, or else its value."""
        if type(node) is ast.Ident and (scope := self._scope(node.name)) is not None:
            held = scope[node.name]
            if type(held) is Reference:
                return held
            if type(held) is not Constant and type(held) not in PROCEDURES:
                return Reference(scope, node.name)
        elif type(node) is ast.CallExpr:
            callee = self._callee(node.callee)
            if type(callee) is Array and node.args:
                return Reference(callee._items, self._offset(callee, node.args))
            return copied(self._apply(callee, node.args, getattr(node.callee, "name", "")))
        return EMPTY if node is None else copied(self.eval_expr(node))

    def _get_ref(self, name: Value) -> values.ProcedureReference:
        if type(name) is not str:
            raise Fault.TYPE_MISMATCH.error("GetRef")
        procedure = self._procs[name.upper()]
        return values.ProcedureReference(partial(self._invoke_class_proc, None, procedure))

    def _execute(self, code: Value, *, is_global: bool) -> None:
        """Run the text `code` in the current scope, or in the global one if `is_global` is set."""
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
        """Evaluate the text `code`. `parse` needs a statement, so this makes it an assignment."""
        [assignment] = _parse_at_run_time(f"result = {values.text(code)}")
        return self.eval_expr(assignment.expr)


def _parse_at_run_time(code: str) -> Sequence[Node]:
    """Parse the code of an Execute or Eval, leaving errors to take the calling line's position."""
    try:
        return parse(code, with_positions=False)
    except ScriptError as error:
        raise ScriptError(error.number, error.description) from error
