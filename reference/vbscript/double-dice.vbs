' Double Dice: throw two dice with given numbers.
Option Explicit

Dim digits, numbers, throw
Set digits = New RegExp
digits.Pattern = "\d+"
digits.Global = True
Set numbers = digits.Execute(WScript.StdIn.ReadAll)

For throw = 1 To CLng(numbers(0).Value)
    WScript.Echo Face(numbers(2 * throw - 1).Value) + Face(numbers(2 * throw).Value)
Next

Function Face(number)
    Face = CLng(number) Mod 6 + 1
End Function
