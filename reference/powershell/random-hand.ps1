# Random Hand: shuffle and take five cards; each pairs with every earlier card of its rank.

function New-Deck {
    foreach ($suit in 'CDHS'.ToCharArray()) {
        foreach ($rank in 'A23456789TJQK'.ToCharArray()) { "$suit$rank" }
    }
}

function Get-RandomHand([int] $Count) {
    # The type matters: given an untyped array, Shuffle would work on a copy.
    [string[]] $deck = New-Deck
    for ($dealt = 0; $dealt -lt $Count; $dealt++) {
        [Random]::Shared.Shuffle($deck)
        $hand = $deck[0..4]
        $pairs = 0
        $seenOfRank = @{}
        foreach ($card in $hand) {
            $pairs += $seenOfRank[$card[1]]++
        }
        "$hand $pairs"
    }
}

(Get-RandomHand ([Console]::In.ReadLine())) -join "`n"
