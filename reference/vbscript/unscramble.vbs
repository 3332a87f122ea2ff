' Unscramble: find the entries that have a scramble's letters.
Option Explicit

Dim anagrams, list, entry, scramble, key
Set anagrams = CreateObject("Scripting.Dictionary")
Set list = CreateObject("Scripting.FileSystemObject").OpenTextFile("wordlist.txt")

Dim lettersOnly
Set lettersOnly = New RegExp
lettersOnly.Pattern = "^[A-Za-z]+$"

Do Until list.AtEndOfStream
    entry = list.ReadLine
    If lettersOnly.Test(entry) Then
        key = Signature(entry)
        anagrams(key) = anagrams(key) & " " & entry
    End If
Loop
list.Close

Do Until WScript.StdIn.AtEndOfStream
    scramble = WScript.StdIn.ReadLine
    key = Signature(scramble)
    If anagrams.Exists(key) Then
        WScript.Echo scramble & ":" & anagrams(key)
    Else
        WScript.Echo scramble & ": No word"
    End If
Loop

' How often the word has each letter, as text.
Function Signature(word)
    Dim counts(25), lower, place, letter
    lower = LCase(word)
    For place = 1 To Len(lower)
        letter = Asc(Mid(lower, place, 1)) - Asc("a")
        counts(letter) = counts(letter) + 1
    Next
    Signature = Join(counts, ",")
End Function
