' Never, Ever on a Sum Day: list the dates whose month and day add up to the year.
Option Explicit

Dim parts, start, wanted, y, m, d
parts = Split(WScript.StdIn.ReadLine, "/")
start = DateSerial(CInt(parts(2)), CInt(parts(0)), CInt(parts(1)))
wanted = CInt(WScript.StdIn.ReadLine)

' A month has one candidate at most. DateSerial moves a day that does not exist to another month.
y = Year(start)
Do While wanted > 0
    For m = 1 To 12
        d = y Mod 100 - m
        If wanted > 0 And d >= 1 And d <= 31 Then
            If Month(DateSerial(y, m, d)) = m And DateSerial(y, m, d) >= start Then
                WScript.Echo m & "/" & d & "/" & y
                wanted = wanted - 1
            End If
        End If
    Next
    y = y + 1
Loop
