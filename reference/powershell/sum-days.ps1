# Never, Ever on a Sum Day: the year and the month fix the day, so try one date in each month.

function Get-SumDay([datetime] $From) {
    for ($year = $From.Year; $year -le [datetime]::MaxValue.Year; $year++) {
        foreach ($month in 1..12) {
            $day = $year % 100 - $month
            if ($day -lt 1 -or $day -gt [datetime]::DaysInMonth($year, $month)) { continue }
            # Get-Date would add the time of day.
            $date = [datetime]::new($year, $month, $day)
            if ($date -ge $From) { $date }
        }
    }
}

# A cast reads a date as month/day/year in every locale.
[datetime] $from, [int] $count = @($input)

# Select-Object stops the search as soon as it has enough.
Get-SumDay $from | Select-Object -First $count | ForEach-Object {
    $_.ToString('M/d/yyyy', [cultureinfo]::InvariantCulture)
}
