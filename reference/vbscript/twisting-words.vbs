' You're Twisting My Words: reverse each word where it stands.
Option Explicit

Dim pieces, backwardPair, piece, twisted
Set pieces = New RegExp
pieces.Pattern = "([ \t]*)([^ \t]*)"
pieces.Global = True

' StrReverse also swaps the two halves of an emoji, which must be swapped back.
Set backwardPair = New RegExp
backwardPair.Pattern = "([\uDC00-\uDFFF])([\uD800-\uDBFF])"
backwardPair.Global = True

Do Until WScript.StdIn.AtEndOfStream
    twisted = ""
    For Each piece In pieces.Execute(WScript.StdIn.ReadLine)
        twisted = twisted & piece.SubMatches(0) & StrReverse(piece.SubMatches(1))
    Next
    WScript.Echo backwardPair.Replace(twisted, "$2$1")
Loop
