# Random Hand: draw five cards; each pairs with every earlier card of its rank.

function New-Deck {
    foreach ($suit in 'C', 'D', 'H', 'S') {
        foreach ($rank in -split 'A 2 3 4 5 6 7 8 9 T J Q K') { "$suit$rank" }
    }
}

function Get-RandomHand([int] $Count) {
    $deck = New-Deck
    # Not 1..$Count, which counts down when $Count is 0.
    for ($dealt = 0; $dealt -lt $Count; $dealt++) {
        $hand = Get-Random -InputObject $deck -Count 5
        $pairs = 0
        $seenOfRank = @{}
        foreach ($card in $hand) {
            $pairs += $seenOfRank[$card[1]]++
        }
        "$hand $pairs"
    }
}

# One string is printed much sooner than thousands.
(Get-RandomHand (Read-Host 'Hands')) -join "`n"
