# Skating on Thin Ice: average each skater's middle five scores; a stable sort settles ties.

function ConvertTo-Skater([string[]] $Lines) {
    foreach ($line in $Lines) {
        $name, [int[]] $scores = $line -split ','
        $all = $scores | Measure-Object -Sum -Minimum -Maximum
        $total = $all.Sum - $all.Minimum - $all.Maximum
        [pscustomobject] @{ Name = $name; Average = $total / 5 }
    }
}

function Format-Medal([string] $Medal, [pscustomobject] $Skater) {
    # The -f operator would write a decimal comma in some locales.
    $average = $Skater.Average.ToString('F1', [cultureinfo]::InvariantCulture)
    "$Medal medal: $($Skater.Name), $average"
}

$ranking = ConvertTo-Skater @($input) | Sort-Object Average -Descending -Stable
Format-Medal 'Gold' $ranking[0]
Format-Medal 'Silver' $ranking[1]
Format-Medal 'Bronze' $ranking[2]
