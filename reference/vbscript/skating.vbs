' Skating on Thin Ice: award the medals for the best averages.
Option Explicit

' The podium, and a fourth place to push its last skater into.
Dim names(3), totals, cells, total, place, medals
totals = Array(-1, -1, -1, -1)

Do Until WScript.StdIn.AtEndOfStream
    cells = Split(WScript.StdIn.ReadLine, ",")
    total = MiddleFive(cells)
    For place = 3 To 1 Step -1
        If total <= totals(place - 1) Then Exit For
        names(place) = names(place - 1)
        totals(place) = totals(place - 1)
    Next
    names(place) = cells(0)
    totals(place) = total
Loop

SetLocale "en-us"
medals = Array("Gold", "Silver", "Bronze")
For place = 0 To 2
    WScript.Echo medals(place) & " medal: " & names(place) & ", " & _
        FormatNumber(totals(place) / 5, 1, vbTrue)
Next

Function MiddleFive(row)
    Dim judge, score, sum, lowest, highest
    lowest = 100
    highest = 0
    For judge = 1 To 7
        score = CInt(row(judge))
        sum = sum + score
        If score < lowest Then lowest = score
        If score > highest Then highest = score
    Next
    MiddleFive = sum - lowest - highest
End Function
