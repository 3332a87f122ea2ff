# Prime Time: the sieve of Eratosthenes, over the odd numbers only.

function Get-Prime([int] $Limit) {
    if ($Limit -ge 2) { 2 }
    $isComposite = @($false) * ($Limit + 1)
    for ($number = 3L; $number -le $Limit; $number += 2) {
        if ($isComposite[$number]) { continue }
        $number
        for ($multiple = $number * $number; $multiple -le $Limit; $multiple += 2 * $number) {
            $isComposite[$multiple] = $true
        }
    }
}

# One string is printed much sooner than thousands.
(Get-Prime (Read-Host 'Limit')) -join "`n"
