# Pairing Off: group the cards by rank; n cards of one rank make n(n - 1)/2 pairs.

function Measure-Pair([string[]] $Hand) {
    $pairs = 0
    foreach ($rank in $Hand | Group-Object { $_[1] }) {
        $pairs += $rank.Count * ($rank.Count - 1) / 2
    }
    $pairs
}

Measure-Pair (-split (Read-Host 'Cards'))
