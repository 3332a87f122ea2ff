# Blackjack!: deal each hand from a freshly shuffled deck; the dealer draws until level or ahead.
using namespace System.Collections.Generic

param([int] $Hands = 1)

function New-Deck {
    $rankPoints = [ordered] @{
        Ace = 11; Two = 2; Three = 3; Four = 4; Five = 5; Six = 6; Seven = 7
        Eight = 8; Nine = 9; Ten = 10; Jack = 10; Queen = 10; King = 10
    }
    foreach ($suit in 'Clubs', 'Diamonds', 'Hearts', 'Spades') {
        foreach ($rank in $rankPoints.Keys) {
            [pscustomobject] @{ Name = "$rank of $suit"; Points = $rankPoints[$rank] }
        }
    }
}

# Returns 's' or 'h', or nothing at the end of input, which Read-Host cannot see on a terminal.
function Read-Choice {
    while ($true) {
        [Console]::Write('Stay (s) or hit (h)? ')
        $line = [Console]::ReadLine()
        if ($null -eq $line) { return }
        $choice = $line.Trim().ToLowerInvariant()
        if ($choice -in 's', 'h') { return $choice }
        [Console]::WriteLine('Please type s or h.')
    }
}

# Returns the verdict.
function Invoke-DealerTurn([Queue[object]] $Deck, [object[]] $Cards, [int] $PlayerTotal) {
    [Console]::WriteLine("You have $PlayerTotal.")
    [Console]::WriteLine("Dealer's cards:`n$($Cards[0].Name)`n$($Cards[1].Name)")
    $total = $Cards[0].Points + $Cards[1].Points
    while ($total -lt $PlayerTotal) {
        $card = $Deck.Dequeue()
        [Console]::WriteLine($card.Name)
        $total += $card.Points
    }
    $total -gt 21 ? "The dealer has $total. You win." : "The dealer has $total. Sorry, you lose."
}

# Returns the verdict, or nothing if the player has left.
function Invoke-Hand([Queue[object]] $Deck) {
    $playerCards = $Deck.Dequeue(), $Deck.Dequeue()
    $dealerCards = $Deck.Dequeue(), $Deck.Dequeue()
    [Console]::WriteLine("Your cards:`n$($playerCards[0].Name)`n$($playerCards[1].Name)")
    [Console]::WriteLine("Dealer's cards:`n$($dealerCards[0].Name)")

    $total = $playerCards[0].Points + $playerCards[1].Points
    while ($total -lt 21) {
        $choice = Read-Choice
        if (-not $choice) { return }
        if ($choice -eq 's') { return Invoke-DealerTurn $Deck $dealerCards $total }
        $card = $Deck.Dequeue()
        [Console]::WriteLine($card.Name)
        $total += $card.Points
    }
    $total -eq 21 ? '21! You win.' : 'Over 21. Sorry, you lose.'
}

$cards = New-Deck
for ($hand = 1; $hand -le $Hands; $hand++) {
    $verdict = Invoke-Hand ($cards | Get-Random -Shuffle)
    [Console]::WriteLine("$verdict`n")
    if (-not $verdict) { break }
}
