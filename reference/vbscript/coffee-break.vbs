' Coffee Break: add up the orders of all the offices.
Option Explicit

Dim totals, words, drink
Set totals = CreateObject("Scripting.Dictionary")
totals.Add "Espresso", 0
totals.Add "Latte", 0
totals.Add "Cappuccino", 0

Do Until WScript.StdIn.AtEndOfStream
    words = Split(WScript.StdIn.ReadLine)
    drink = words(0)
    If totals.Exists(drink) Then totals(drink) = totals(drink) + CLng(words(1))
Loop

For Each drink In totals
    WScript.Echo drink & ": " & totals(drink)
Next
