' Image is Everything: print the calendar of a month.
Option Explicit
SetLocale "en-us"

Const CELL_WIDTH = 5 ' With the two spaces that follow it.

Dim parts, monthNumber, yearNumber, lastDay, dayNumber, week
parts = Split(WScript.StdIn.ReadLine, "/")
monthNumber = CInt(parts(0))
yearNumber = CInt(parts(1))

lastDay = 31
Do Until Month(DateSerial(yearNumber, monthNumber, lastDay)) = monthNumber
    lastDay = lastDay - 1
Loop

WScript.Echo MonthName(monthNumber) & " " & yearNumber
WScript.Echo "Sun  Mon  Tue  Wed  Thu  Fri  Sat"
week = Space(CELL_WIDTH * (Weekday(DateSerial(yearNumber, monthNumber, 1)) - vbSunday))
For dayNumber = 1 To lastDay
    week = week & Right("  " & dayNumber, 3) & "  "
    If Len(week) = 7 * CELL_WIDTH Or dayNumber = lastDay Then
        WScript.Echo RTrim(week)
        week = ""
    End If
Next
