# Double Dice: each value shows its remainder by 6, plus 1; add up the two on each line.

function Measure-Throw([int] $First, [int] $Second) {
    ($First % 6 + 1) + ($Second % 6 + 1)
}

$sums = foreach ($line in $input | Select-Object -Skip 1) {
    $first, $second = -split $line
    Measure-Throw $first $second
}
$sums -join ' '
