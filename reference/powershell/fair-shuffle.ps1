# Fair Shuffle: Get-Random -Shuffle makes every order equally likely, and needs no seed.

function Get-RandomOrder([int] $Size, [int] $Count) {
    $numbers = 1..$Size
    # Not 1..$Count, which counts down when $Count is 0.
    for ($drawn = 0; $drawn -lt $Count; $drawn++) {
        (Get-Random -InputObject $numbers -Shuffle) -join ' '
    }
}

$size, $count = -split (Read-Host 'Size and count')
# One string is printed much sooner than thousands.
(Get-RandomOrder $size $count) -join "`n"
