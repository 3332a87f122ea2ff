# Card Shuffle: swap each position in turn with the one that its number picks from the whole deck.

function New-Deck {
    foreach ($suit in 'C', 'D', 'H', 'S') {
        foreach ($rank in -split 'A 2 3 4 5 6 7 8 9 T J Q K') { "$suit$rank" }
    }
}

function Get-ShuffledDeck([long[]] $Numbers) {
    $deck = New-Deck
    foreach ($position in 0..51) {
        $other = $Numbers[$position] % $deck.Count
        $deck[$position], $deck[$other] = $deck[$other], $deck[$position]
    }
    $deck
}

# In a string, the lines of $input are joined by spaces.
$numbers = -split "$input"
(Get-ShuffledDeck $numbers) -join ' '
