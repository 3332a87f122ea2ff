# One of These Things: find the two equal words with -ceq, because -eq ignores letter case.

function Find-OddWord([string] $Line) {
    $first, $second, $third = -split $Line
    if ($second -ceq $third) { 'first' }
    elseif ($first -ceq $third) { 'second' }
    else { 'third' }
}

$number = 0
foreach ($line in $input) {
    $number++
    "a${number}: $(Find-OddWord $line)"
}
