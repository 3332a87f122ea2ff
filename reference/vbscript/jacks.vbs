' Jacks: count the jacks and the pick-ups of a whole game.
Option Explicit

Dim jacks, handful, pickUps
jacks = CLng(WScript.StdIn.ReadLine)

For handful = 1 To jacks
    pickUps = pickUps + jacks \ handful
    If jacks Mod handful > 0 Then pickUps = pickUps + 1
Next

WScript.Echo "Total jacks: " & jacks * jacks
WScript.Echo "Total pick-ups: " & pickUps
