' Pool Party: work out the litres in each pool.
Option Explicit

Const CUSTOMER = 1, LENGTH = 2, WIDTH = 3, DEPTH = 4, SLOPE = 5, SLOPE_START = 6, SLOPE_END = 7

Dim cell, cells, meanDepth
Set cell = New RegExp
cell.Pattern = """(?:[^""]|"""")*""|[^,]+"
cell.Global = True

WScript.StdIn.SkipLine
Do Until WScript.StdIn.AtEndOfStream
    Set cells = cell.Execute(WScript.StdIn.ReadLine)
    If Text(SLOPE) = "Yes" Then
        meanDepth = (Metres(SLOPE_START) + Metres(SLOPE_END)) / 2
    Else
        meanDepth = Metres(DEPTH)
    End If
    WScript.Echo "Name: " & Text(CUSTOMER)
    WScript.Echo "Volume in Liters: " & 1000 * Metres(LENGTH) * Metres(WIDTH) * meanDepth
    If Not WScript.StdIn.AtEndOfStream Then WScript.Echo
Loop

Function Text(column)
    Dim written
    written = cells(column).Value
    If Left(written, 1) = """" Then
        written = Replace(Mid(written, 2, Len(written) - 2), """""", """")
    End If
    Text = written
End Function

Function Metres(column)
    Metres = CDbl(Text(column))
End Function
