# Fair Shuffle: Random.Shuffle is the Fisher-Yates shuffle that locked-shuffle spells out,
# and the system seeds the shared generator afresh for every run.

function Get-RandomOrder([int] $Size, [int] $Count) {
    # The type matters: given an untyped array, Shuffle would work on a copy.
    [string[]] $order = 1..$Size
    for ($drawn = 0; $drawn -lt $Count; $drawn++) {
        [Random]::Shared.Shuffle($order)
        $order -join ' '
    }
}

$size, $count = -split [Console]::In.ReadLine()
(Get-RandomOrder $size $count) -join "`n"
