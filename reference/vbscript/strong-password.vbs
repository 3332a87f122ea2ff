' You Call That a Strong Password?: take a point for each check that fails.
Option Explicit

Const FULL_MARKS = 13, FOUND = "found in the dictionary."

Dim list, entries, password, score, strength
Set list = CreateObject("Scripting.FileSystemObject").OpenTextFile("wordlist.txt")
If Not list.AtEndOfStream Then entries = LCase(Replace(list.ReadAll, vbCr, ""))
list.Close
entries = vbLf & entries & vbLf

password = WScript.StdIn.ReadLine
score = FULL_MARKS

FailIf Listed(password), "Password " & FOUND
FailIf Listed(Left(password, Len(password) - 1)), "Password, minus the last letter, " & FOUND
FailIf Listed(Mid(password, 2)), "Password, minus the first letter, " & FOUND
FailIf Has("0") And Listed(Replace(password, "0", "o")), "Password, with 0 for o, " & FOUND
FailIf Has("1") And Listed(Replace(password, "1", "l")), "Password, with 1 for l, " & FOUND
FailIf Len(password) < 10 Or Len(password) > 20, "Password is not 10 to 20 characters long."
FailIf Not Has("[0-9]"), "No numbers in password."
FailIf Not Has("[A-Z]"), "No uppercase letters in password."
FailIf Not Has("[a-z]"), "No lowercase letters in password."
FailIf Not Has("[^A-Za-z0-9]"), "No symbols in password."
FailIf Has("[a-z]{4}"), "Four consecutive lowercase letters in password."
FailIf Has("[A-Z]{4}"), "Four consecutive uppercase letters in password."
FailIf Has("(.).*\1"), "Duplicate letters in password."

strength = "weak"
If score >= 7 Then strength = "moderately-strong"
If score >= 11 Then strength = "strong"
If score < FULL_MARKS Then WScript.Echo
WScript.Echo "A password score of " & score & " indicates a " & strength & " password."

Sub FailIf(failed, message)
    If failed Then
        WScript.Echo message
        score = score - 1
    End If
End Sub

Function Listed(word)
    Listed = word <> "" And InStr(entries, vbLf & LCase(word) & vbLf) > 0
End Function

Function Has(pattern)
    Dim search
    Set search = New RegExp
    search.Pattern = pattern
    Has = search.Test(password)
End Function
