' Fair Shuffle: print orders of 1 to N, each as likely as any other.
Option Explicit

Dim words, size, deck(), shuffle, i, place
words = Split(WScript.StdIn.ReadLine)
size = CInt(words(0))
ReDim deck(size - 1)

Randomize
For shuffle = 1 To CLng(words(1))
    ' Each new card takes a random place, and the card that was there goes to the end.
    For i = 0 To size - 1
        place = Int(Rnd * (i + 1))
        deck(i) = deck(place)
        deck(place) = i + 1
    Next
    WScript.Echo Join(deck)
Next
