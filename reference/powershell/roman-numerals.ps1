# Do as the Romans Do: add every symbol, and take one back twice if a larger one follows it.

# The keys of a hashtable ignore letter case.
$values = @{ I = 1; V = 5; X = 10; L = 50; C = 100; D = 500; M = 1000 }

filter ConvertFrom-Roman([Parameter(ValueFromPipeline)] [string] $Numeral) {
    $total = 0
    $previous = 0
    foreach ($symbol in [string[]] $Numeral.ToCharArray()) {
        $value = $values[$symbol]
        $total += $value
        if ($previous -lt $value) { $total -= 2 * $previous }
        $previous = $value
    }
    "$total"
}

$input | ConvertFrom-Roman
