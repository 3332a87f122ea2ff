# Random Hand: shuffle and take five cards; each pairs with every earlier card of its rank.

function New-Deck {
    foreach ($suit in 'C', 'D', 'H', 'S') {
        foreach ($rank in -split 'A 2 3 4 5 6 7 8 9 T J Q K') { "$suit$rank" }
    }
}

function Get-RandomHand([int] $Count) {
    # The type matters: given an untyped array, Shuffle would work on a copy.
    [string[]] $deck = New-Deck
    # Not 1..$Count, which counts down when $Count is 0.
    for ($dealt = 0; $dealt -lt $Count; $dealt++) {
        # For a few hands, use $deck | Get-Random -Count 5. For thousands it is slow.
        [random]::Shared.Shuffle($deck)
        $hand = $deck[0..4]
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
