' Missing Operators: try every operator in every gap.
Option Explicit

Dim sides, numbers, target, solved
sides = Split(WScript.StdIn.ReadLine, "=")
numbers = Split(sides(0), "?")
target = CDbl(sides(1))

solved = False
Fill 1, numbers(0), 0, CDbl(numbers(0)), 1
If Not solved Then WScript.Echo "No solution"

' What is written so far comes to (finished + term) / divisor, where the term can still be
' multiplied or divided. All three are whole numbers that a Double holds exactly.
Sub Fill(gap, written, finished, term, divisor)
    Dim n
    If gap <= UBound(numbers) Then
        n = CDbl(numbers(gap))
        Fill gap + 1, written & " + " & n, finished + term, n * divisor, divisor
        Fill gap + 1, written & " - " & n, finished + term, -n * divisor, divisor
        Fill gap + 1, written & " * " & n, finished, term * n, divisor
        Fill gap + 1, written & " / " & n, finished * n, term, divisor * n
    ElseIf finished + term = target * divisor Then
        WScript.Echo written & " = " & sides(1)
        solved = True
    End If
End Sub
