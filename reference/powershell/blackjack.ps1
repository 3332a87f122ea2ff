# Blackjack!: deal each hand from a freshly shuffled deck; the dealer draws until level or ahead.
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

# Returns s or h, or nothing for an empty line, with which the player leaves.
function Read-Choice {
    while ($reply = Read-Host 'Stay (s) or hit (h)?') {
        if ($reply.Trim() -in 's', 'h') { return $reply.Trim() }
        Write-Host 'Please type s or h, or just Enter to leave.'
    }
}

# Returns the verdict. What Write-Host shows is no part of what a function returns.
function Invoke-DealerTurn([object[]] $Deck, [object[]] $Cards, [int] $PlayerTotal) {
    Write-Host "You have $PlayerTotal." "Dealer's cards:" $Cards.Name -Separator "`n"
    $total = $Cards[0].Points + $Cards[1].Points
    while ($total -lt $PlayerTotal) {
        $card, $Deck = $Deck
        Write-Host $card.Name
        $total += $card.Points
    }
    $total -gt 21 ? "The dealer has $total. You win." : "The dealer has $total. Sorry, you lose."
}

# Returns the verdict, or nothing if the player has left.
function Invoke-Hand([object[]] $Deck) {
    # The last variable gets all the cards that are left.
    $first, $second, $faceUp, $faceDown, $Deck = $Deck
    Write-Host "Your cards:`n$($first.Name)`n$($second.Name)`nDealer's cards:`n$($faceUp.Name)"

    $total = $first.Points + $second.Points
    while ($total -lt 21) {
        $choice = Read-Choice
        if (-not $choice) { return }
        if ($choice -eq 's') { return Invoke-DealerTurn $Deck ($faceUp, $faceDown) $total }
        $card, $Deck = $Deck
        Write-Host $card.Name
        $total += $card.Points
    }
    $total -eq 21 ? '21! You win.' : 'Over 21. Sorry, you lose.'
}

$cards = New-Deck
for ($hand = 1; $hand -le $Hands; $hand++) {
    $verdict = Invoke-Hand (Get-Random -InputObject $cards -Shuffle)
    if (-not $verdict) { break }
    Write-Host "$verdict`n"
}
