' Locked Shuffle: the Fisher-Yates shuffle, with given numbers.
Option Explicit

Dim items, numbers, i, other, item
items = Words(WScript.StdIn.ReadLine)
numbers = Words(WScript.StdIn.ReadLine)

For i = 0 To UBound(items)
    other = i + Remainder(numbers(i), UBound(items) + 1 - i)
    item = items(i)
    items(i) = items(other)
    items(other) = item
Next
WScript.Echo Join(items)

Function Words(line)
    Dim gap
    Set gap = New RegExp
    gap.Pattern = "[ \t]+"
    gap.Global = True
    Words = Split(Trim(gap.Replace(line, " ")))
End Function

' Mod stops at 2^31 and a Double loses digits, so divide the text a digit at a time.
Function Remainder(number, divisor)
    Dim place, rest
    For place = 1 To Len(number)
        rest = (10 * rest + CInt(Mid(number, place, 1))) Mod divisor
    Next
    Remainder = rest
End Function
