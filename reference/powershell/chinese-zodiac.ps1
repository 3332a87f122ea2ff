# Chinese Zodiac: count from 1900 in twelves. A negative index counts back from an array's end.

$animals = -split 'Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig'

function Get-Animal([int] $Year) {
    $animals[($Year - 1900) % 12]
}

foreach ($year in $input) { Get-Animal $year }
