# Fair Shuffle: shuffle the numbers anew for each line. The system seeds the generator.

function Get-RandomOrder([int] $Size, [int] $Count) {
    # The type matters: given an untyped array, Shuffle would work on a copy.
    [string[]] $order = 1..$Size
    # Not 1..$Count, which counts down when $Count is 0.
    for ($drawn = 0; $drawn -lt $Count; $drawn++) {
        # For a few lines, use $order | Get-Random -Shuffle. For thousands it is slow.
        [random]::Shared.Shuffle($order)
        $order -join ' '
    }
}

$size, $count = -split (Read-Host 'Size and count')
# One string is printed much sooner than thousands.
(Get-RandomOrder $size $count) -join "`n"
