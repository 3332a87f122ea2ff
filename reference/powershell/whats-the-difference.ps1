# What's the Difference?: AddMonths already holds the day to the end of a short month.

function Measure-Difference([datetime] $Today, [datetime] $Target) {
    $months = 12 * ($Target.Year - $Today.Year) + $Target.Month - $Today.Month
    $wholeMonths = $Target.Day -lt $Today.Day ? $months - 1 : $months
    [pscustomobject] @{
        Days         = ($Target - $Today).Days
        Months       = $months
        WholeMonths  = $wholeMonths
        LeftOverDays = ($Target - $Today.AddMonths($wholeMonths)).Days
    }
}

# A cast reads the months' English names in every locale.
[datetime] $today, [datetime] $target = @($input)
$difference = Measure-Difference $today $target

"Days: $($difference.Days)"
"Months: $($difference.Months)"
"Months/Days: $($difference.WholeMonths) / $($difference.LeftOverDays)"
