# Image is Everything: put blank cells before the 1st, then cut the cells into weeks of seven.

function Format-Week([string[]] $Cells) {
    $Cells.PadLeft(3) -join '  '
}

function Format-Month([int] $Year, [int] $Month) {
    $firstDay = Get-Date -Year $Year -Month $Month -Day 1
    # Get-Date -Format would name the month in the user's language.
    $english = [cultureinfo]::InvariantCulture
    $cells = @('') * [int] $firstDay.DayOfWeek + 1..[datetime]::DaysInMonth($Year, $Month)

    $firstDay.ToString('MMMM yyyy', $english)
    Format-Week $english.DateTimeFormat.AbbreviatedDayNames
    for ($sunday = 0; $sunday -lt $cells.Count; $sunday += 7) {
        Format-Week $cells[$sunday..($sunday + 6)]
    }
}

$month, $year = (Read-Host 'Month/year') -split '/'
Format-Month $year $month
