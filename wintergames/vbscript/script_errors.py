"""What can end a script early."""

from enum import Enum

from ASPPY import vb_errors, vb_runtime


class Fault(Enum):
    """VBScript's errors, with the number and description that `Err` gives."""

    INVALID_ARGUMENT = 5, "Invalid procedure call or argument"
    OVERFLOW = 6, "Overflow"
    OUT_OF_MEMORY = 7, "Out of memory"
    SUBSCRIPT = 9, "Subscript out of range"
    FIXED_ARRAY = 10, "This array is fixed or temporarily locked"
    DIVISION_BY_ZERO = 11, "Division by zero"
    TYPE_MISMATCH = 13, "Type mismatch"
    OUT_OF_STACK = 28, "Out of stack space"
    FILE_NOT_FOUND = 53, "File not found"
    BAD_FILE_MODE = 54, "Bad file mode"
    FILE_EXISTS = 58, "File already exists"
    PAST_END = 62, "Input past end of file"
    PERMISSION_DENIED = 70, "Permission denied"
    PATH_NOT_FOUND = 76, "Path not found"
    OBJECT_NOT_SET = 91, "Object variable not set"
    NULL = 94, "Invalid use of Null"
    OBJECT_REQUIRED = 424, "Object required"
    NO_SUCH_MEMBER = 438, "Object doesn't support this property or method"
    ARGUMENT_COUNT = 450, "Wrong number of arguments or invalid property assignment"
    NOT_A_COLLECTION = 451, "Object not a collection"
    UNDEFINED = 500, "Variable is undefined"
    ILLEGAL_ASSIGNMENT = 501, "Illegal assignment"
    SYNTAX = 1002, "Syntax error"
    PATTERN_SYNTAX = 5017, "Syntax error in regular expression"

    def error(self, culprit: str = "") -> "ScriptError":
        number, description = self.value
        return ScriptError(number, f"{description}: '{culprit}'" if culprit else description)


PYTHON_FAULTS: dict[type[Exception], Fault] = {
    OverflowError: Fault.OVERFLOW,
    MemoryError: Fault.OUT_OF_MEMORY,
    IndexError: Fault.SUBSCRIPT,
    ZeroDivisionError: Fault.DIVISION_BY_ZERO,
    TypeError: Fault.TYPE_MISMATCH,
    AttributeError: Fault.NO_SUCH_MEMBER,
    RecursionError: Fault.OUT_OF_STACK,
    FileNotFoundError: Fault.FILE_NOT_FOUND,
    FileExistsError: Fault.FILE_EXISTS,
    NotADirectoryError: Fault.PATH_NOT_FOUND,
    OSError: Fault.PERMISSION_DENIED,
}


class ScriptError(Exception):
    """An error that `On Error Resume Next` can catch."""

    source = "Microsoft VBScript runtime error"

    def __init__(self, number: int, description: str, position: int | None = None) -> None:
        super().__init__(description)
        self.number, self.description = number, description
        self.position = position  # An offset in the source.


class MissingObject(BaseException):
    """The script needs something of Windows that is not here. No script can catch this."""


def as_script_error(error: Exception) -> ScriptError:
    if isinstance(error, ScriptError):
        return error
    if isinstance(error, vb_errors.VBScriptError):
        # asppy gives no number to the misuse of a class's member.
        number = error.error_def.number or Fault.NO_SUCH_MEMBER.value[0]
        return ScriptError(number, error.description)
    if isinstance(error, vb_runtime.VBScriptCOMError):
        return ScriptError(error.number, error.description)
    faults = (fault for kind, fault in PYTHON_FAULTS.items() if isinstance(error, kind))
    return next(faults, Fault.INVALID_ARGUMENT).error()
