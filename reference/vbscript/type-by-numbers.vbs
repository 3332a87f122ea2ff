' Type By Numbers: decode two digits a character.
Option Explicit

Dim digits, place, message
digits = WScript.StdIn.ReadLine
For place = 1 To Len(digits) Step 2
    message = message & Chr(CInt(Mid(digits, place, 2)))
Next
WScript.Echo message
