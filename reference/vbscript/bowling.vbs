' Bowling: score a game of ten frames.
Option Explicit

Dim pins(20), balls, mark
balls = 0
For Each mark In Split(WScript.StdIn.ReadLine)
    If mark <> "" Then
        Select Case mark
            Case "X": pins(balls) = 10
            Case "/": pins(balls) = 10 - pins(balls - 1)
            Case Else: pins(balls) = CInt(mark)
        End Select
        balls = balls + 1
    End If
Next

Dim score, frame, ball
ball = 0
For frame = 1 To 10
    score = score + pins(ball) + pins(ball + 1)
    ' A strike or a spare counts three balls.
    If pins(ball) + pins(ball + 1) >= 10 Then score = score + pins(ball + 2)
    If pins(ball) = 10 Then ball = ball + 1 Else ball = ball + 2
Next
WScript.Echo score
