' Simon Says "Multiply By 4": follow the steps, and print two decimals.
Option Explicit
SetLocale "en-us"

Dim number
number = CLng(WScript.StdIn.ReadLine)
number = (number * 2) \ 30
number = Sqr(number ^ 5 * 4) / 45

' With a leading zero, no parentheses and no thousands separator.
WScript.Echo FormatNumber(number, 2, vbTrue, vbFalse, vbFalse)
