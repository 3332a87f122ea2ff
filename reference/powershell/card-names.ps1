# Card Names: a value's quotient by 13 is its suit, and the remainder is its rank.

function Get-CardName([int[]] $Values) {
    $suits = -split 'Clubs Spades Diamonds Hearts'
    $ranks = -split '2 3 4 5 6 7 8 9 10 Jack Queen King Ace'
    foreach ($value in $Values) {
        '{0}-of-{1}' -f $ranks[$value % 13], $suits[[math]::Floor($value / 13)]
    }
}

# In a string, the lines of $input are joined by spaces.
$count, $values = -split "$input"
(Get-CardName $values) -join ' '
