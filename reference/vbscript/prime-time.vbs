' Prime Time: list the primes up to a limit, with the sieve of Eratosthenes.
Option Explicit

Dim limit, crossedOut(), n, multiple
limit = CLng(WScript.StdIn.ReadLine)
ReDim crossedOut(limit)

' After 2, only odd numbers need a look.
If limit >= 2 Then WScript.Echo 2
For n = 3 To limit Step 2
    If Not crossedOut(n) Then
        WScript.Echo n
        If n <= limit \ n Then
            For multiple = n * n To limit Step 2 * n
                crossedOut(multiple) = True
            Next
        End If
    End If
Next
