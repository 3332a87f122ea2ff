' Pairing Off: count the pairs in a hand.
Option Explicit

Dim seen, card, rank, pairs
Set seen = CreateObject("Scripting.Dictionary")

' A card makes a pair with each earlier card of its rank.
pairs = 0
For Each card In Split(WScript.StdIn.ReadLine)
    If card <> "" Then
        rank = Right(card, 1)
        pairs = pairs + seen(rank)
        seen(rank) = seen(rank) + 1
    End If
Next
WScript.Echo pairs
