' Random Hand: deal poker hands, and count their pairs.
Option Explicit

Dim deck(51), i
For i = 0 To 51
    deck(i) = Mid("CDHS", i \ 13 + 1, 1) & Mid("A23456789TJQK", i Mod 13 + 1, 1)
Next

Randomize
For i = 1 To CLng(WScript.StdIn.ReadLine)
    DealHand
Next

' The first five steps of a Fisher-Yates shuffle settle the top five cards.
Sub DealHand
    Dim hand(4), place, pick, earlier, pairs
    pairs = 0
    For place = 0 To 4
        pick = place + Int(Rnd * (52 - place))
        hand(place) = deck(pick)
        deck(pick) = deck(place)
        deck(place) = hand(place)
        For earlier = 0 To place - 1
            If Right(hand(earlier), 1) = Right(hand(place), 1) Then pairs = pairs + 1
        Next
    Next
    WScript.Echo Join(hand), pairs
End Sub
