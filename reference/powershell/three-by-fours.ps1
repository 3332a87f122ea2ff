# Three by Fours: try the products 4, 44, 444 and so on, until the multiplier divides one.

function Find-Factor([int] $Multiplier, [int] $Digit) {
    $product = [bigint] 0
    # There are only as many remainders as the multiplier. After that they repeat.
    foreach ($length in 1..$Multiplier) {
        $product = $product * 10 + $Digit
        if ($product % $Multiplier -eq 0) { return $product / $Multiplier }
    }
}

$multiplier, $digit = -split (Read-Host 'Multiplier and digit')
[string] ((Find-Factor $multiplier $digit) ?? 'No number')
