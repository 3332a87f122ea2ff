"""What the host adds to the language: WScript, Err, dialog boxes and CreateObject."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

import os
import pathlib
import sys
import time
from collections.abc import Callable, Iterator

from . import values
from .file_system import Drives, FileSystemObject
from .regexp import RegExp
from .script_errors import Fault, MissingObject, ScriptError
from .text_stream import TextStream, to_utf16
from .values import EMPTY, NULL, Collection, HostObject, Value, number, plain, text, whole

DESCRIPTIONS = {fault.number: fault.description for fault in Fault}
BUTTON_VALUES = {"OK": 1, "Cancel": 2, "Abort": 3, "Retry": 4, "Ignore": 5, "Yes": 6, "No": 7}
BUTTON_SETS = ["OK", "OK Cancel", "Abort Retry Ignore", "Yes No Cancel", "Yes No", "Retry Cancel"]


def _input_lines() -> Iterator[str]:
    """Yield the lines of input, flushing output first so that a prompt needs no line end."""
    sys.stdout.flush()
    for line in sys.stdin.buffer:
        yield line.decode(errors="replace")
        sys.stdout.flush()


def _write_error(characters: str) -> None:
    sys.stdout.flush()
    sys.stderr.write(characters)
    sys.stderr.flush()


class Err(HostObject):
    """The last error that On Error Resume Next passed over."""

    type_name, default_member = "Object", "Number"

    def __init__(self) -> None:
        self.Clear()

    def record(self, error: ScriptError) -> None:
        self.Number, self.Description, self.Source = error.number, error.description, error.source

    def Clear(self) -> None:
        self.Number = self.HelpContext = 0
        self.Description = self.Source = self.HelpFile = ""

    def Raise(
        self, number: Value, source: Value = None, description: Value = None, *_: Value
    ) -> None:
        """Raise an error. An argument left out keeps the last error's value, unless cleared."""
        if not (number := whole(number)):
            raise Fault.INVALID_ARGUMENT.error()
        usual = self.Description or DESCRIPTIONS.get(number, "Unknown runtime error")
        error = ScriptError(number, text(usual if description is None else description))
        usual_source = self.Source or error.source
        error.source = text(usual_source if source is None else source)
        raise error


class Named(Collection):
    """The arguments that are written `/name:value` or `/name`. For Each gives their names."""

    def __init__(self, arguments: list[str]) -> None:
        parts = [each[1:].partition(":") for each in arguments if each.startswith("/")]
        super().__init__(name for name, _, _ in parts)
        self._values = {name.lower(): value if colon else EMPTY for name, colon, value in parts}

    def Exists(self, name: Value) -> bool:
        return text(name).lower() in self._values

    def Item(self, index: Value) -> Value:
        return self._values.get(text(index).lower(), EMPTY)


class Arguments(Collection):
    """The script's command line: all its arguments, and the Named and Unnamed ones apart."""

    lacks = ("ShowUsage",)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.Named = Named(arguments)
        self.Unnamed = Collection(each for each in arguments if not each.startswith("/"))


class WScript(HostObject):
    """The script's view of its host: its arguments, its standard streams and its other objects."""

    lacks = ("ConnectObject", "DisconnectObject")
    default_member = "Name"
    Name = "Windows Script Host"
    Version = "5.8"
    Path = r"C:\Windows\System32"
    FullName = r"C:\Windows\System32\cscript.exe"  # Scripts look here to rule out wscript.exe.
    Interactive = True

    def __init__(self, script: pathlib.Path, arguments: list[str]) -> None:
        self._drives = Drives(script.absolute())
        self.ScriptName = to_utf16(script.name)
        self.ScriptFullName = self._drives.script
        # The script's real path would mean nothing on the drives that it sees.
        self.Arguments = Arguments(
            [self.ScriptFullName if each == str(script) else to_utf16(each) for each in arguments]
        )
        self.StdIn = TextStream(lines=_input_lines())
        self.StdOut = TextStream(write=sys.stdout.write)
        self.StdErr = TextStream(write=_write_error)

    def names(self) -> dict[str, Value]:
        """Return the global names that the host gives a script."""
        return {
            "WScript": self,
            "WSH": self,
            "Err": Err(),
            "CreateObject": self.CreateObject,
            "GetObject": self.GetObject,
            "InputBox": self._input_box,
            "MsgBox": self._message_box,
        }

    def Echo(self, *items: Value) -> None:
        self.StdOut.WriteLine(" ".join(map(_echoed, items)))

    def Quit(self, status: Value = 0) -> None:
        sys.exit(whole(status))

    def Sleep(self, milliseconds: Value) -> None:
        sys.stdout.flush()
        time.sleep(float(number(milliseconds)) / 1000)

    def CreateObject(self, name: Value, _: Value = None) -> Value:
        makers: dict[str, Callable[[], Value]] = {
            "scripting.dictionary": values.Dictionary,
            "scripting.filesystemobject": lambda: FileSystemObject(self._drives),
            "vbscript.regexp": RegExp,
        }
        if maker := makers.get(text(name).lower()):
            return maker()
        raise MissingObject(text(name))

    def GetObject(self, path: Value = None, name: Value = "") -> Value:
        wanted = text(name if path is None else path)
        raise MissingObject("WMI (winmgmts)" if wanted.lower().startswith("winmgmts") else wanted)

    def _ask(self, prompt: str) -> str | None:
        """Show `prompt`, and return a line of input, or None if there is none left.

        The prompt goes to standard output only at a terminal, and otherwise to standard error.
        """
        if sys.stdin.isatty() or "WINTERGAMES_TERMINAL" in os.environ:
            self.StdOut.Write(prompt.rstrip(" ") + " ")
        else:
            self.StdErr.Write(prompt + "\n")
        return None if self.StdIn.AtEndOfStream else self.StdIn.ReadLine()

    def _input_box(
        self, prompt: Value, title: Value = None, default: Value = None, *_: Value
    ) -> Value:
        """Implement InputBox. The end of the input counts as Cancel, which gives Empty."""
        reply = self._ask(text(prompt))
        if reply is None:
            return EMPTY
        return reply or ("" if default is None else text(default))

    def _message_box(self, message: Value, style: Value = None, *_: Value) -> int:
        """Implement MsgBox. A reply picks the first button that starts with it.

        The end of the input picks the last button.
        """
        self.StdOut.WriteLine(message)
        buttons = BUTTON_SETS[0 if style is None else whole(style) % 16].split()
        while len(buttons) > 1 and (reply := self._ask(f"[{'/'.join(buttons)}]")) is not None:
            for button in buttons:
                if button.lower().startswith(reply.strip().lower()):
                    return BUTTON_VALUES[button]
        return BUTTON_VALUES[buttons[-1]]


def _echoed(value: Value) -> str:
    """Convert `value` to text as Echo does. Unlike with `&` and CStr, True is -1."""
    value = EMPTY if value is None else plain(value)
    if value is NULL:
        return "null"
    return text(whole(value) if type(value) is bool else value)
