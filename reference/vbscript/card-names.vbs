' Card Names: turn values from 0 to 51 into the names of cards.
Option Explicit

Dim suits, ranks, digits, numbers, i, value
suits = Split("Clubs Spades Diamonds Hearts")
ranks = Split("2 3 4 5 6 7 8 9 10 Jack Queen King Ace")

Set digits = New RegExp
digits.Pattern = "\d+"
digits.Global = True
Set numbers = digits.Execute(WScript.StdIn.ReadAll)

For i = 1 To CLng(numbers(0).Value)
    value = CInt(numbers(i).Value)
    WScript.Echo ranks(value Mod 13) & "-of-" & suits(value \ 13)
Next
