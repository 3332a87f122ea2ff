# Bowling: turn the marks into pins, then score ten frames, looking ahead for the bonuses.

function ConvertTo-PinCount([string[]] $Marks) {
    $pins = 0
    foreach ($mark in $Marks) {
        $pins = switch ($mark) {
            'X' { 10 }
            '/' { 10 - $pins }
            default { [int] $mark }
        }
        $pins
    }
}

function Measure-Game([int[]] $Pins) {
    $score = 0
    $ball = 0
    foreach ($frame in 1..10) {
        $isStrike = $Pins[$ball] -eq 10
        $twoBalls = $Pins[$ball] + $Pins[$ball + 1]
        $score += $twoBalls
        if ($isStrike -or $twoBalls -eq 10) { $score += $Pins[$ball + 2] }
        $ball += $isStrike ? 1 : 2
    }
    $score
}

Measure-Game (ConvertTo-PinCount (-split (Read-Host 'Balls')))
