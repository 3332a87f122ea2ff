# Card Shuffle: swap each position in turn with the one that its number picks from the whole deck.

function New-Deck {
    foreach ($suit in 'CDHS'.ToCharArray()) {
        foreach ($rank in 'A23456789TJQK'.ToCharArray()) { "$suit$rank" }
    }
}

function Get-ShuffledDeck([long[]] $Numbers) {
    $deck = New-Deck
    for ($position = 0; $position -lt $deck.Count; $position++) {
        $other = $Numbers[$position] % $deck.Count
        $deck[$position], $deck[$other] = $deck[$other], $deck[$position]
    }
    $deck
}

(Get-ShuffledDeck (-split [Console]::In.ReadToEnd())) -join ' '
