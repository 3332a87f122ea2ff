' True Type: list the TrueType fonts in a registry export.
Option Explicit

Dim entry, escaped, found, name, trueTypes, total
Set entry = New RegExp
entry.Pattern = "^""((?:[^""\\]|\\.)+)""="
Set escaped = New RegExp
escaped.Pattern = "\\(.)"
escaped.Global = True

trueTypes = 0
total = 0
Do Until WScript.StdIn.AtEndOfStream
    For Each found In entry.Execute(WScript.StdIn.ReadLine)
        total = total + 1
        name = escaped.Replace(found.SubMatches(0), "$1")
        If InStr(name, "TrueType") > 0 Then
            WScript.Echo name
            trueTypes = trueTypes + 1
        End If
    Next
Loop

WScript.Echo
WScript.Echo "TrueType: " & trueTypes
WScript.Echo "Total: " & total
