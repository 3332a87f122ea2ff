# Random Guess: answer each guess with too high or too low, and count the guesses until a hit.
param([int] $Games = 1)

$highest = 50

# Returns nothing at the end of input, which Read-Host cannot see on a terminal.
function Read-Guess {
    $guess = 0
    while ($true) {
        [Console]::Write('Your guess: ')
        $line = [Console]::ReadLine()
        if ($null -eq $line) { return }
        $isNumber = [int]::TryParse($line, [ref] $guess)
        if ($isNumber -and $guess -ge 1 -and $guess -le $highest) { return $guess }
        [Console]::WriteLine("Please type a whole number from 1 to $highest.")
    }
}

# Returns the number of guesses, or nothing if the player has left.
function Invoke-Game([int] $Secret) {
    for ($guesses = 1; $guess = Read-Guess; $guesses++) {
        if ($guess -eq $Secret) { return $guesses }
        [Console]::WriteLine($guess -gt $Secret ? 'Too high' : 'Too low')
    }
}

for ($game = 1; $game -le $Games; $game++) {
    $secret = [Random]::Shared.Next(1, $highest + 1)
    $guesses = Invoke-Game $secret
    if (-not $guesses) {
        [Console]::WriteLine()
        break
    }
    [Console]::WriteLine("Random Number: $secret`nNumber of Guesses: $guesses")
}
