' Card Shuffle: swap each card with the one that a given number picks.
Option Explicit

Dim deck(51), digits, numbers, i, other, card
For i = 0 To 51
    deck(i) = Mid("CDHS", i \ 13 + 1, 1) & Mid("A23456789TJQK", i Mod 13 + 1, 1)
Next

Set digits = New RegExp
digits.Pattern = "\d+"
digits.Global = True
Set numbers = digits.Execute(WScript.StdIn.ReadAll)

For i = 0 To 51
    other = Remainder(numbers(i).Value, 52)
    card = deck(i)
    deck(i) = deck(other)
    deck(other) = card
Next
WScript.Echo Join(deck)

' Mod stops at 2^31 and a Double loses digits, so divide the text a digit at a time.
Function Remainder(number, divisor)
    Dim place, rest
    For place = 1 To Len(number)
        rest = (10 * rest + CInt(Mid(number, place, 1))) Mod divisor
    Next
    Remainder = rest
End Function
