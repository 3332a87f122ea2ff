' Count Yourself In: count the characters of this file.
Option Explicit

Dim fso, source, uncounted
Set fso = CreateObject("Scripting.FileSystemObject")
source = fso.OpenTextFile(WScript.Arguments(0)).ReadAll

' Len counts an emoji twice, so drop the second half of each surrogate pair too.
Set uncounted = New RegExp
uncounted.Pattern = "^\uFEFF|[\r\n\uDC00-\uDFFF]"
uncounted.Global = True
WScript.Echo Len(uncounted.Replace(source, ""))
