# Coffee Break: keep a running total for each drink; which office ordered it does not matter.

function Measure-Order([string[]] $Lines) {
    $totals = [ordered] @{ Espresso = 0L; Latte = 0L; Cappuccino = 0L }
    foreach ($line in $Lines) {
        if ($line -cmatch '^(?<drink>Espresso|Latte|Cappuccino) (?<cups>\d+)') {
            $totals[$Matches.drink] += [long] $Matches.cups
        }
    }
    $totals
}

$totals = Measure-Order @($input)
foreach ($drink in $totals.Keys) {
    "${drink}: $($totals[$drink])"
}
