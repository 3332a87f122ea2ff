# Locked Shuffle: Fisher-Yates; each step swaps its position with one that is not yet locked.

function Get-ShuffledItem([string[]] $Items, [long[]] $Numbers) {
    foreach ($position in 0..($Items.Count - 1)) {
        $other = $position + $Numbers[$position] % ($Items.Count - $position)
        $Items[$position], $Items[$other] = $Items[$other], $Items[$position]
    }
    $Items
}

$items = -split (Read-Host 'Items')
$numbers = -split (Read-Host 'Numbers')
(Get-ShuffledItem $items $numbers) -join ' '
