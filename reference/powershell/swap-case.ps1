# If at First You Don't Succeed: -creplace hands each match to a script block, which repairs it.

function Repair-Text([string] $Text) {
    $swapped = $Text -creplace '[a-z]+|[A-Z]+', {
        $letters = $_.Value
        $letters -cmatch '[a-z]' ? $letters.ToUpperInvariant() : $letters.ToLowerInvariant()
    }
    # Adding 9 and keeping the last digit lowers a digit by one, and turns 0 into 9.
    $swapped -creplace '[0-9]', { ([int] $_.Value + 9) % 10 }
}

foreach ($line in $input) { Repair-Text $line }
