' Record Names: print the first line of each record.
Option Explicit

Dim line, previous
previous = ""
Do Until WScript.StdIn.AtEndOfStream
    line = WScript.StdIn.ReadLine
    If line <> "" And previous = "" Then WScript.Echo line
    previous = line
Loop
