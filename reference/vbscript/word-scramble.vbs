' Triple Word Scramble: find the three words that use up the scramble.
Option Explicit

Dim scramble, words
scramble = WScript.StdIn.ReadLine
words = Array()
Do Until WScript.StdIn.AtEndOfStream
    ReDim Preserve words(UBound(words) + 1)
    words(UBound(words)) = WScript.StdIn.ReadLine
Loop
Search scramble, 0, 3, ""
WScript.StdErr.WriteLine "No three words make the scramble."
WScript.Quit 2

' Take `wanted` more words out of the characters, trying those from `start` on.
Sub Search(characters, start, wanted, chosen)
    Dim i, rest
    If wanted = 0 Then
        WScript.StdOut.Write chosen
        WScript.Quit
    End If
    For i = start To UBound(words)
        ' The last word must use up all that is left.
        If wanted > 1 Or Len(words(i)) = Len(characters) Then
            rest = Without(characters, words(i))
            If Not IsNull(rest) Then Search rest, i + 1, wanted - 1, chosen & words(i) & vbNewLine
        End If
    Next
End Sub

' The characters less those of the word, or Null if one is missing.
Function Without(ByVal characters, word)
    Dim place, character
    Without = Null
    For place = 1 To Len(word)
        character = Mid(word, place, 1)
        If InStr(characters, character) = 0 Then Exit Function
        characters = Replace(characters, character, "", 1, 1)
    Next
    Without = characters
End Function
