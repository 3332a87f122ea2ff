' Three by Fours: find the least N for which M * N is written with one digit alone.
Option Explicit

Dim words, multiplier, digit, quotient, remainder, length
words = Split(WScript.StdIn.ReadLine)
multiplier = CLng(words(0))
digit = CLng(words(1))

' Long division of DDD... by M. There are only M remainders, so after M digits they repeat.
quotient = ""
For length = 1 To multiplier
    remainder = 10 * remainder + digit
    If quotient <> "" Or remainder >= multiplier Then quotient = quotient & (remainder \ multiplier)
    remainder = remainder Mod multiplier
    If remainder = 0 Then Exit For
Next

If remainder = 0 Then WScript.Echo quotient Else WScript.Echo "No number"
