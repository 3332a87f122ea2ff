# Random Guess: answer each guess with too high or too low, and count the guesses until a hit.
param([int] $Games = 1)

$highest = 50

# Returns nothing for an empty line, with which the player leaves.
function Read-Guess {
    while ($reply = Read-Host 'Your guess') {
        # Read-Host returns text, in which 9 comes after 25.
        $guess = $reply -as [int]
        if ($guess -ge 1 -and $guess -le $highest) { return $guess }
        Write-Host "Please type a whole number from 1 to $highest, or just Enter to leave."
    }
}

# Returns the number of guesses, or nothing if the player has left.
function Invoke-Game([int] $Secret) {
    for ($guesses = 1; $guess = Read-Guess; $guesses++) {
        if ($guess -eq $Secret) { return $guesses }
        # Without Write-Host, the hint would become part of what the function returns.
        Write-Host ($guess -gt $Secret ? 'Too high' : 'Too low')
    }
}

for ($game = 1; $game -le $Games; $game++) {
    # Get-Random never returns its maximum.
    $secret = Get-Random -Minimum 1 -Maximum ($highest + 1)
    $guesses = Invoke-Game $secret
    if (-not $guesses) { break }
    Write-Host "Random Number: $secret`nNumber of Guesses: $guesses"
}
