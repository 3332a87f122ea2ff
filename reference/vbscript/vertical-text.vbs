' Typing Really Isn't Our Thing: read a message column by column.
Option Explicit

' An emoji is a surrogate pair, which Mid would cut in two.
Dim codePoint, rows, row, width, column, message
Set codePoint = New RegExp
codePoint.Pattern = "[\uD800-\uDBFF][\uDC00-\uDFFF]|[\s\S]"
codePoint.Global = True

Set rows = CreateObject("Scripting.Dictionary")
Do Until WScript.StdIn.AtEndOfStream
    Set row = codePoint.Execute(WScript.StdIn.ReadLine)
    rows.Add rows.Count, row
    If row.Count > width Then width = row.Count
Loop

message = ""
For column = 0 To width - 1
    For Each row In rows.Items
        If column < row.Count Then
            message = message & row(column).Value
        Else
            message = message & " "
        End If
    Next
Next
WScript.Echo message
