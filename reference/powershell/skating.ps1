# Skating on Thin Ice: average each skater's middle five scores; a stable sort settles ties.

function ConvertTo-Skater([string[]] $Lines) {
    foreach ($line in $Lines) {
        $name, [int[]] $scores = $line.Split(',')
        [array]::Sort($scores)
        $total = 0d
        foreach ($score in $scores[1..5]) { $total += $score }
        [pscustomobject] @{ Name = $name; Average = $total / 5 }
    }
}

function Format-Medal([string] $Medal, [pscustomobject] $Skater) {
    $average = $Skater.Average.ToString('F1', [cultureinfo]::InvariantCulture)
    "$Medal medal: $($Skater.Name), $average"
}

$ranking = ConvertTo-Skater @($input) | Sort-Object Average -Descending -Stable
Format-Medal 'Gold' $ranking[0]
Format-Medal 'Silver' $ranking[1]
Format-Medal 'Bronze' $ranking[2]
