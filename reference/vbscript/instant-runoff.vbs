' Instant (Runoff) Winner: remove the weakest candidate until one has a majority.
'
' As in a count by hand, each candidate has a pile of ballots. Only a loser's pile is dealt again.
Option Explicit

Dim piles, counting, ballot, name, loser, pile
Set piles = CreateObject("Scripting.Dictionary")

Do Until WScript.StdIn.AtEndOfStream
    ballot = Split(WScript.StdIn.ReadLine, ",")
    For Each name In ballot
        If Not piles.Exists(name) Then piles.Add name, CreateObject("Scripting.Dictionary")
    Next
    Deal ballot
Loop

Do
    loser = ""
    For Each name In piles
        If 2 * piles(name).Count > counting Then
            WScript.Echo "The winner is " & name & " with " & Share(name) & "% of the vote."
            Exit Do
        End If
        If IsWeaker(name, loser) Then loser = name
    Next
    Set pile = piles(loser)
    piles.Remove loser
    counting = counting - pile.Count
    For Each ballot In pile.Items
        Deal ballot
    Next
Loop

' Put a ballot on the pile of its best candidate who is still in the race, if it has one.
Sub Deal(choices)
    Dim choice
    For Each choice In choices
        If piles.Exists(choice) Then
            piles(choice).Add piles(choice).Count, choices
            counting = counting + 1
            Exit Sub
        End If
    Next
End Sub

Function IsWeaker(one, other)
    If other = "" Then
        IsWeaker = True
    ElseIf piles(one).Count = piles(other).Count Then
        IsWeaker = one > other
    Else
        IsWeaker = piles(one).Count < piles(other).Count
    End If
End Function

' Round would take a half to the even digit, so work in whole hundredths.
Function Share(candidate)
    Dim hundredths
    hundredths = Int((20000 * piles(candidate).Count + counting) / (2 * counting))
    Share = (hundredths \ 100) & "." & Right("0" & (hundredths Mod 100), 2)
End Function
