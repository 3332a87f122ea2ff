"""The errors that can end a script early."""

from enum import Enum

from ASPPY import vb_errors, vb_runtime


class Fault(Enum):
    """VBScript's errors, each with its number, its description and any Python error it means."""

    INVALID_ARGUMENT = 5, "Invalid procedure call or argument"
    OVERFLOW = 6, "Overflow", OverflowError
    OUT_OF_MEMORY = 7, "Out of memory", MemoryError
    SUBSCRIPT = 9, "Subscript out of range", IndexError
    FIXED_ARRAY = 10, "This array is fixed or temporarily locked"
    DIVISION_BY_ZERO = 11, "Division by zero", ZeroDivisionError
    TYPE_MISMATCH = 13, "Type mismatch", TypeError
    OUT_OF_STACK = 28, "Out of stack space", RecursionError
    FILE_NOT_FOUND = 53, "File not found", FileNotFoundError
    BAD_FILE_MODE = 54, "Bad file mode"
    FILE_EXISTS = 58, "File already exists", FileExistsError
    PAST_END = 62, "Input past end of file"
    PATH_NOT_FOUND = 76, "Path not found", NotADirectoryError
    PERMISSION_DENIED = 70, "Permission denied", OSError  # It must follow the narrower OSErrors.
    OBJECT_NOT_SET = 91, "Object variable not set"
    NULL = 94, "Invalid use of Null"
    OBJECT_REQUIRED = 424, "Object required"
    NO_SUCH_MEMBER = 438, "Object doesn't support this property or method", AttributeError
    ARGUMENT_COUNT = 450, "Wrong number of arguments or invalid property assignment"
    NOT_A_COLLECTION = 451, "Object not a collection"
    UNDEFINED = 500, "Variable is undefined"
    ILLEGAL_ASSIGNMENT = 501, "Illegal assignment"
    SYNTAX = 1002, "Syntax error"
    PATTERN_SYNTAX = 5017, "Syntax error in regular expression"

    def __init__(self, number: int, description: str, *causes: type[Exception]) -> None:
        self.number, self.description, self.causes = number, description, causes

    def error(self, culprit: str = "") -> "ScriptError":
        """Build this error. `culprit` is the name or value to quote after its description."""
        return ScriptError(self.number, self.description + (f": '{culprit}'" if culprit else ""))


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
    """Translate an error of asppy's or Python's into the one that the script sees."""
    if isinstance(error, ScriptError):
        return error
    if isinstance(error, vb_errors.VBScriptError):
        # asppy gives no number to the misuse of a class's member.
        return ScriptError(error.error_def.number or Fault.NO_SUCH_MEMBER.number, error.description)
    if isinstance(error, vb_runtime.VBScriptCOMError):
        return ScriptError(error.number, error.description)
    faults = (fault for fault in Fault if isinstance(error, fault.causes))
    return next(faults, Fault.INVALID_ARGUMENT).error()
