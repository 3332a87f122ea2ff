' Random Guess: the player guesses a number from 1 to 50.
Option Explicit

Dim games, game
games = 1
If WScript.Arguments.Count > 0 Then games = CLng(WScript.Arguments(0))

Randomize
For game = 1 To games
    Play Int(Rnd * 50) + 1
Next

Sub Play(secret)
    Dim guess, guesses
    Do
        guess = AskForGuess()
        guesses = guesses + 1
        If guess > secret Then WScript.Echo "Too high"
        If guess < secret Then WScript.Echo "Too low"
    Loop Until guess = secret
    WScript.Echo "Random Number: " & secret
    WScript.Echo "Number of Guesses: " & guesses
End Sub

Function AskForGuess()
    Dim reply
    Do
        WScript.StdOut.Write "Your guess: "
        If WScript.StdIn.AtEndOfStream Then WScript.Quit
        reply = WScript.StdIn.ReadLine
    Loop Until IsNumeric(reply)
    AskForGuess = CDbl(reply)
End Function
