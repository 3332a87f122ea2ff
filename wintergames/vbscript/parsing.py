"""asppy's parser, with its private methods overridden to accept and refuse what Windows does."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ASPPY import ast_nodes as ast
from ASPPY import lexer, parser, vb_errors
from ASPPY.vm import interpreter as vm

from .script_errors import Fault, ScriptError
from .values import bits

Node = Any

STATEMENT_ENDS = ("NEWLINE", "COLON", "EOF", "ELSE", "ELSEIF", "END")
DECLARATIONS = (ast.DimStmt, ast.ConstStmt, ast.SubDef, ast.FuncDef, ast.ClassDef)
LITERALS = (ast.NumberLit, ast.StringLit, ast.DateLit)
BARE_POINT = re.compile(r"(?<![\w)\]])(\.\d+|\d+\.(?!\w))([eE][-+]?\d+)?")
LONG_HEX = re.compile(r"&[hH]([0-9a-fA-F]{1,8})&")
MEMBER_KIND = re.compile(r"(?i)([ \t]|_[ \t]*\n)+(get|let|set|function|property|sub)\b")
parser._RESERVED_DIM_NAMES -= {"ERASE", "PROPERTY", "STEP"}  # Windows allows these as names.


def _syntax_error(cause: Exception | str, position: int) -> ScriptError:
    """Build a syntax error from `cause`, without the position that asppy puts in its messages."""
    return ScriptError(Fault.SYNTAX.number, str(cause).partition(" at position")[0], position)


class _Lexer(lexer.Lexer):  # type: ignore[misc]
    """asppy's lexer, with the spellings that it lacks, such as `.5`, `&HFF&` and `><`."""

    i: int  # The position of the next character.

    def next_token(self) -> Any:
        self._skip_ws()
        start = self.i
        if found := BARE_POINT.match(self.text, start):
            self.i = found.end()
            return lexer.Token("NUMBER", str(float(found[0])), start)
        if found := LONG_HEX.match(self.text, start):
            self.i = found.end()
            return lexer.Token("NUMBER", str(vm._to_int32(int(found[1], 16))), start)
        if self.text.startswith("><", start):
            self.i += 2
            return lexer.Token("NE", "<>", start)
        try:
            token = super().next_token()
        except lexer.LexerError as error:
            raise _syntax_error(error, start) from error
        if token.kind == "STRING" and "\n" in token.value:
            raise _syntax_error("Unterminated string literal", token.pos)
        is_name = token.kind in ("DEFAULT", "PROPERTY") and not self._is_keyword(token)
        if is_name or token.kind in ("ERASE", "STEP"):
            token.kind = "IDENT"  # Windows does not reserve these words.
        return token

    def _is_keyword(self, token: Any) -> bool:
        """Return whether a Default or Property is a keyword, as in `End Property`, or a name."""
        follows_end = self.text[: token.pos].rstrip(" \t").lower().endswith(("end", "exit"))
        return bool(follows_end or MEMBER_KIND.match(self.text, self.i))


class _Parser(parser.Parser):  # type: ignore[misc]
    """A parser that reads calls and array elements as CallExpr, and ASP's names as any other."""

    def __init__(self, source: str, *, with_positions: bool) -> None:
        super().__init__("")
        self.lexer = _Lexer(source)
        self.tok = self.lexer.next_token()
        self._with_positions = with_positions
        self._open_statements: list[str] = []

    def _accept(self, kind: str) -> bool:
        """Consume the next token if it is of this `kind`, and return whether it was."""
        found = bool(self.tok.kind == kind)
        if found:
            self._eat(kind)
        return found

    def _expect(self, kind: str, spelling: str) -> None:
        if not self._accept(kind):
            raise parser.ParseError(f"Expected '{spelling}'")

    def _parse_stmt(self, with_target: object = None) -> Node:
        """Parse a statement, require that it ends there, and record its position."""
        position = self.tok.pos
        if self.tok.kind == "EXIT" and not self._can_exit(self._peek().kind):
            raise parser.ParseError("Invalid 'exit' statement")
        self._open_statements.append(self.tok.kind)
        if self._accept("CALL"):
            statement = ast.ExprStmt(self._parse_lvalue())
        elif self.tok.kind in ("IDENT", "DOT", "ME") and not self._match_ident("ON"):
            statement = self._parse_assignment_or_call()
        else:
            statement = super()._parse_stmt()
        self._open_statements.pop()
        if self.tok.kind not in STATEMENT_ENDS:
            raise parser.ParseError("Expected end of statement")
        statement.position = position if self._with_positions else None
        return statement

    def _can_exit(self, kind: str) -> bool:
        """Return whether an Exit of this `kind`, such as FOR or SUB, has something to leave."""
        if kind in ("FOR", "DO"):
            return kind in self._open_statements
        return kind != "SELECT" and self._proc_depth > 0

    def _parse_generic_stmt(self) -> Node:
        raise parser.ParseError("Expected statement")

    def _require_eos(self, what: str = "") -> None:
        """Require nothing, since a procedure's body may start on its first line with no colon."""

    def _parse_if(self) -> Node:
        """Parse an If. One with anything after Then, even a colon, ends at the end of its line."""
        self._eat("IF")
        condition = self._parse_condition()
        in_line = self.tok.kind != "NEWLINE"
        block, others = self._parse_branch(in_line), []
        while self._accept("ELSEIF"):
            others.append((self._parse_condition(), self._parse_branch(in_line)))
        otherwise = self._parse_branch(in_line) if self._accept("ELSE") else None
        if not in_line or (self.tok.kind == "END" and self._peek().kind == "IF"):
            self._expect("END", "End If")
            self._expect("IF", "End If")
        return ast.IfStmt(condition, block, others, otherwise)

    def _parse_condition(self) -> Node:
        condition = self._parse_expr()
        self._expect("THEN", "Then")
        return condition

    def _parse_branch(self, in_line: bool) -> list[Node]:
        """Parse the statements of one branch of an If. With `in_line`, a line end stops it."""
        statements = []
        while True:
            if self.tok.kind not in STATEMENT_ENDS:
                statements.append(self._parse_stmt())
            elif not (self._accept("COLON") or (not in_line and self._accept("NEWLINE"))):
                return statements

    def _parse_assignment_or_call(self) -> Node:
        """Parse `a = b`, or a call without Call, whose list of arguments has no parentheses."""
        target = self._parse_lvalue()
        if self._accept("EQ"):
            return ast.Assign(target, self._parse_expr())
        if type(target) is ast.CallExpr:
            if len(target.args) > 1:
                raise parser.ParseError("Cannot use parentheses when calling a Sub")
            if target.args:  # In `Echo (a + b) * c` the parentheses belong to the argument.
                self._reset(target.opening)
            target = target.callee
        return ast.ExprStmt(ast.CallExpr(target, self._parse_arguments(STATEMENT_ENDS)))

    def _parse_lvalue(self) -> Node:
        """Parse what can be assigned to or called, such as `a`, `a(1).b` or, in With, `.b`."""
        if self.tok.kind == "DOT":
            return self._parse_term()
        if not self._at_ident() and self.tok.kind != "ME":
            raise parser.ParseError("Expected identifier")
        return self._parse_postfix(ast.Ident(self._eat_ident_name()))

    def _parse_arguments(self, ends: Sequence[str]) -> list[Node]:
        """Parse arguments up to one of the tokens `ends`. An argument that is left out is None."""
        arguments: list[Node] = []
        while self.tok.kind not in ends and (not arguments or self._accept("COMMA")):
            arguments.append(None if self.tok.kind == "COMMA" else self._parse_expr())
        return arguments

    def _parse_param_list(self) -> list[Node]:
        """Parse a procedure's parameters, which are ByRef unless marked. The list may be absent."""
        parameters: list[Node] = []
        if not self._accept("LPAREN"):
            return parameters
        while self.tok.kind != "RPAREN" and (not parameters or self._accept("COMMA")):
            by_value = not self._accept("BYREF") and self._accept("BYVAL")
            if not self._at_ident():
                raise parser.ParseError("Expected identifier")
            parameters.append(ast.ParamDecl(self._eat_ident_name(), by_value))
            if self._accept("LPAREN"):  # As in `Sub Sort(items())`.
                self._eat("RPAREN")
        self._eat("RPAREN")
        return parameters

    def _parse_expr(self) -> Node:
        """Parse an expression. The lexer gives Step as a name, but after one it is the keyword."""
        node = super()._parse_expr()
        if self._match_ident("STEP"):
            self.tok.kind = "STEP"
        return node

    def _parse_term(self) -> Node:
        if self._accept("PLUS"):
            return self._parse_unary()
        if self._with_target_stack and self._accept("DOT"):
            owner = ast.Ident(self._current_with_target())
            return self._parse_postfix(ast.Member(owner, self._eat_ident_name()))
        node = super()._parse_term()
        if type(node) is ast.NumberLit and type(node.value) is int:
            node.value = bits(node.value)  # A large literal makes its arithmetic Long.
        if type(node) is ast.ParenExpr and type(node.expr) in LITERALS:
            return node.expr  # In a comparison, `(99)` still counts as a literal.
        return node

    def _parse_postfix(self, node: Node, lvalue: bool = False) -> Node:
        """Parse any chain of `.member` and `(arguments)` that follows `node`."""
        while True:
            opening = self._mark()
            # Inside With, `Echo .Name` has an argument, and `Echo.Name` has a member.
            is_argument = self._with_target_stack and self.lexer.text[self.tok.pos - 1].isspace()
            if not is_argument and self._accept("DOT"):
                if not self.tok.value[:1].isalpha():
                    raise parser.ParseError("Expected identifier")
                node = ast.Member(node, self._eat_ident_name())
            elif self._accept("LPAREN"):
                node = ast.CallExpr(node, self._parse_arguments(["RPAREN"]))
                node.opening = opening
                self._expect("RPAREN", ")")
            else:
                return node

    def _parse_redim(self) -> Node:
        """Parse `ReDim a(1), b(2)` into a block with one statement for each array."""
        self._eat("REDIM")
        preserve = self._accept("PRESERVE")
        statements: list[Node] = []
        while not statements or self._accept("COMMA"):
            array = self._parse_lvalue()
            if type(array) is not ast.CallExpr or type(array.callee) is not ast.Ident:
                raise parser.ParseError("Expected '('")
            statements.append(ast.ReDimStmt(array.callee.name, array.args, preserve))
        return ast.Block(statements)

    def _skip_seps(self) -> None:
        """Skip separators, and then read a class's Dim as Public.

        asppy would drop the bounds of an array after Dim.
        """
        super()._skip_seps()
        if self.tok.kind == "DIM" and "CLASS" in self._open_statements and not self._proc_depth:
            self.tok.kind = "PUBLIC"


@lru_cache(maxsize=256)
def parse(source: str, *, with_positions: bool = True) -> Sequence[Node]:
    """Parse `source` into statements.

    Unless `with_positions` is set, they have no position, so that errors name the calling line.
    """
    reader = _Parser(source, with_positions=with_positions)
    try:
        program = tuple(reader.parse_program())
    except (parser.ParseError, vb_errors.VBScriptError, RecursionError, ValueError) as error:
        raise _syntax_error(error, getattr(error, "vbs_pos", None) or reader.tok.pos) from error
    _refuse_redefinitions(program)
    return program


def _refuse_redefinitions(program: Sequence[Node]) -> None:
    """Raise if a variable's or a constant's name is declared again. A procedure's may be."""
    declarations = declarations_in(program)
    taken = {each.name for node in declarations for each in getattr(node, "decls", [])}
    for node in sorted(declarations, key=lambda node: type(node) is not ast.ConstStmt):
        constants = [name for name, _ in getattr(node, "items", [])]
        if taken.intersection([*constants, getattr(node, "name", "")]):
            raise _syntax_error("Name redefined", node.position)
        taken.update(constants)


def declarations_in(statements: Iterable[Node]) -> list[Node]:
    """Return the declarations, which take effect before their scope runs wherever they stand."""
    found = []
    for node in statements:
        if type(node) in DECLARATIONS:
            found.append(node)
            continue
        for part in ("stmts", "body", "then_block", "else_block", "cases"):
            found += declarations_in(getattr(node, part, None) or [])
        for _, block in getattr(node, "elseif_parts", []):
            found += declarations_in(block)
    return found
