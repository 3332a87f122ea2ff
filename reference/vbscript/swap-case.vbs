' If at First You Don't Succeed: swap the case of letters, and lower each digit by one.
Option Explicit

Const TYPED = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
Const MEANT = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz9012345678"

Do Until WScript.StdIn.AtEndOfStream
    WScript.Echo Repaired(WScript.StdIn.ReadLine)
Loop

Function Repaired(line)
    Dim i, character, place, result
    result = ""
    For i = 1 To Len(line)
        character = Mid(line, i, 1)
        place = InStr(TYPED, character)
        If place > 0 Then character = Mid(MEANT, place, 1)
        result = result & character
    Next
    Repaired = result
End Function
