' What's the Difference?: how far away a date is, in three ways.
Option Explicit
SetLocale "en-us"

Dim today, target, months, wholeMonths, daysLeft
today = CDate(WScript.StdIn.ReadLine)
target = CDate(WScript.StdIn.ReadLine)

months = DateDiff("m", today, target)
wholeMonths = months
If Day(target) < Day(today) Then wholeMonths = months - 1
' DateAdd holds the day to the end of a month that is too short.
daysLeft = DateDiff("d", DateAdd("m", wholeMonths, today), target)

WScript.Echo "Days: " & DateDiff("d", today, target)
WScript.Echo "Months: " & months
WScript.Echo "Months/Days: " & wholeMonths & " / " & daysLeft
