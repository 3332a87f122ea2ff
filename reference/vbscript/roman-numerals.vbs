' Do as the Romans Do: turn Roman numerals into numbers.
Option Explicit

Dim values
values = Array(1, 5, 10, 50, 100, 500, 1000)

Do Until WScript.StdIn.AtEndOfStream
    WScript.Echo FromRoman(UCase(WScript.StdIn.ReadLine))
Loop

' Read from the right, so that the following symbol is always known.
Function FromRoman(numeral)
    Dim place, value, following, total
    For place = Len(numeral) To 1 Step -1
        value = values(InStr("IVXLCDM", Mid(numeral, place, 1)) - 1)
        If value < following Then total = total - value Else total = total + value
        following = value
    Next
    FromRoman = total
End Function
