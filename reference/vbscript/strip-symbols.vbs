' The Third Time Was Not a Charm: keep only letters, digits and spaces.
Option Explicit

Dim clutter
Set clutter = New RegExp
clutter.Pattern = "[^A-Za-z0-9 ]"
clutter.Global = True

Do Until WScript.StdIn.AtEndOfStream
    WScript.Echo clutter.Replace(WScript.StdIn.ReadLine, "")
Loop
