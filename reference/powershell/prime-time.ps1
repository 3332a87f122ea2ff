# Prime Time: the sieve of Eratosthenes, over the odd numbers only.

function Get-Prime([int] $Limit) {
    if ($Limit -ge 2) { 2 }
    $isComposite = [bool[]]::new($Limit + 1)
    for ($number = 3L; $number -le $Limit; $number += 2) {
        if ($isComposite[$number]) { continue }
        $number
        for ($multiple = $number * $number; $multiple -le $Limit; $multiple += 2 * $number) {
            $isComposite[$multiple] = $true
        }
    }
}

(Get-Prime ([Console]::In.ReadLine())) -join "`n"
