' Blackjack!: deal hands against a dealer who draws until level with the player.
Option Explicit

Dim ranks, suits, points, deck(51), dealt, hands, i
ranks = Split("Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King")
suits = Split("Clubs Diamonds Hearts Spades")
points = Array(11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
For i = 0 To 51
    deck(i) = i
Next

hands = 1
If WScript.Arguments.Count > 0 Then hands = CLng(WScript.Arguments(0))
Randomize
For i = 1 To hands
    PlayHand
Next

Sub PlayHand
    Dim player, dealer, upCard
    dealt = 0
    WScript.Echo "Your cards:"
    player = Show(Draw())
    player = player + Show(Draw())
    WScript.Echo "Dealer's cards:"
    upCard = Draw()
    Show upCard

    Do While player < 21
        If Not Hits() Then Exit Do
        player = player + Show(Draw())
    Loop

    If player > 21 Then
        WScript.Echo "Over 21. Sorry, you lose."
    ElseIf player = 21 Then
        WScript.Echo "21! You win."
    Else
        WScript.Echo "You have " & player & "."
        WScript.Echo "Dealer's cards:"
        dealer = Show(upCard)
        Do
            dealer = dealer + Show(Draw())
        Loop While dealer < player
        If dealer > 21 Then
            WScript.Echo "The dealer has " & dealer & ". You win."
        Else
            WScript.Echo "The dealer has " & dealer & ". Sorry, you lose."
        End If
    End If
End Sub

Function Hits()
    Dim reply
    Do
        WScript.StdOut.Write "Stay (s) or hit (h)? "
        If WScript.StdIn.AtEndOfStream Then WScript.Quit
        reply = LCase(Trim(WScript.StdIn.ReadLine))
    Loop Until reply = "s" Or reply = "h"
    Hits = (reply = "h")
End Function

' Take any card that this hand has not used, and move it to the used end of the deck.
Function Draw()
    Dim pick, card
    pick = dealt + Int(Rnd * (52 - dealt))
    card = deck(pick)
    deck(pick) = deck(dealt)
    deck(dealt) = card
    dealt = dealt + 1
    Draw = card
End Function

' Print a card, and return its points.
Function Show(card)
    WScript.Echo ranks(card Mod 13) & " of " & suits(card \ 13)
    Show = points(card Mod 13)
End Function
