' One of These Things is not Like the Others: say which of three words differs.
Option Explicit

Dim words, count, place
Do Until WScript.StdIn.AtEndOfStream
    words = Split(WScript.StdIn.ReadLine)
    If words(1) = words(2) Then
        place = "first"
    ElseIf words(0) = words(2) Then
        place = "second"
    Else
        place = "third"
    End If
    count = count + 1
    WScript.Echo "a" & count & ": " & place
Loop
