# Double Dice: each value shows its remainder by 6, plus 1; add them up in twos.

function Measure-Throw([int[]] $Values) {
    for ($first = 0; $first -lt $Values.Count; $first += 2) {
        ($Values[$first] % 6 + 1) + ($Values[$first + 1] % 6 + 1)
    }
}

$count, $values = -split [Console]::In.ReadToEnd()
(Measure-Throw $values) -join ' '
