' Keep Going: add up the lines that are numbers, and own up to the rest at the end.
Option Explicit

' IsNumeric and CLng are too forgiving: they take 1e3, &H10 and " 5".
Dim number, line, total, failed
Set number = New RegExp
number.Pattern = "^-?[0-9]{1,9}$"

total = 0
failed = False
Do Until WScript.StdIn.AtEndOfStream
    line = WScript.StdIn.ReadLine
    If number.Test(line) Then total = total + CLng(line) Else failed = True
Loop

WScript.Echo total
If failed Then WScript.Echo "An error has occurred."
