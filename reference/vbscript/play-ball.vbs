' Play Ball!: every team plays every other once, in a random order.
Option Explicit

Dim teams, games, team, rival, place
Set teams = CreateObject("Scripting.Dictionary")
games = Array()

Randomize
Do Until WScript.StdIn.AtEndOfStream
    team = WScript.StdIn.ReadLine
    For Each rival In teams
        ' Each new game takes a random place, and the game that was there goes to the end.
        ReDim Preserve games(UBound(games) + 1)
        place = Int(Rnd * (UBound(games) + 1))
        games(UBound(games)) = games(place)
        games(place) = rival & " vs. " & team
    Next
    teams.Add team, True
Loop
WScript.Echo Join(games, vbNewLine)
