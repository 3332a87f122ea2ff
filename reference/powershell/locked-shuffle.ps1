# Locked Shuffle: Fisher-Yates; each step swaps its position with one that is not yet locked.

function Get-ShuffledItem([string[]] $Items, [long[]] $Numbers) {
    for ($position = 0; $position -lt $Items.Count; $position++) {
        $other = $position + $Numbers[$position] % ($Items.Count - $position)
        $Items[$position], $Items[$other] = $Items[$other], $Items[$position]
    }
    $Items
}

$items = -split [Console]::In.ReadLine()
$numbers = -split [Console]::In.ReadLine()
(Get-ShuffledItem $items $numbers) -join ' '
