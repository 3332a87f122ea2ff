' Could I Get Your Phone Number?: find a word that spells seven digits.
Option Explicit

Dim keypad, number, pattern, i
keypad = Array("", "", "ABC", "DEF", "GHI", "JKL", "MNO", "PRS", "TUV", "WXY")
number = WScript.StdIn.ReadLine
For i = 1 To 7
    pattern = pattern & "[" & keypad(CInt(Mid(number, i, 1))) & "]"
Next

Dim list, entries, spelling, found
Set list = CreateObject("Scripting.FileSystemObject").OpenTextFile("wordlist.txt")
If Not list.AtEndOfStream Then entries = list.ReadAll
list.Close

If InStr(pattern, "[]") > 0 Then ' A key with no letters.
    WScript.Echo "No word"
    WScript.Quit
End If

Set spelling = New RegExp
spelling.Pattern = "(?:^|\n)(" & pattern & ")(?:\r?\n|$)"
spelling.IgnoreCase = True
Set found = spelling.Execute(entries)
If found.Count > 0 Then WScript.Echo found(0).SubMatches(0) Else WScript.Echo "No word"
