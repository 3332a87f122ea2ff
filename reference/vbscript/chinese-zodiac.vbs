' Chinese Zodiac: name each year's animal.
Option Explicit

Const A_RAT_YEAR = 1900

Dim animals, offset
animals = Split("Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig")

Do Until WScript.StdIn.AtEndOfStream
    offset = (CInt(WScript.StdIn.ReadLine) - A_RAT_YEAR) Mod 12
    If offset < 0 Then offset = offset + 12 ' Mod keeps the sign of the dividend.
    WScript.Echo animals(offset)
Loop
