' What's in a Name?: the longest first name, the unused initials and the vowels.
Option Explicit

Const LAST = 0, FIRST = 1

Dim vowel, line, person, longest, initials, vowels
Set vowel = New RegExp
vowel.Pattern = "[AEIOUaeiou]"
vowel.Global = True

longest = Array("", "")
Do Until WScript.StdIn.AtEndOfStream
    line = WScript.StdIn.ReadLine
    person = Split(line, ", ")
    If Len(person(FIRST)) > Len(longest(FIRST)) Then longest = person
    initials = initials & UCase(Left(person(FIRST), 1) & Left(person(LAST), 1))
    vowels = vowels + vowel.Execute(line).Count
Loop

Dim code, unused
For code = Asc("A") To Asc("Z")
    If InStr(initials, Chr(code)) = 0 Then unused = unused & " " & Chr(code)
Next

WScript.Echo "Longest first name: " & longest(FIRST) & " " & longest(LAST)
WScript.Echo "Unused initials:" & unused
WScript.Echo "Vowels: " & vowels
