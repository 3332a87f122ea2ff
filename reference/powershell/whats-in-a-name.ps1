# What's in a Name?: split each line into its two names, then answer one question at a time.

function ConvertTo-Person([string[]] $Lines) {
    foreach ($line in $Lines) {
        $last, $first = $line -split ', '
        [pscustomobject] @{ First = $first; Last = $last }
    }
}

function Find-LongestFirstName([object[]] $People) {
    # Count runes, since Length counts a letter past U+FFFF twice.
    $People | Sort-Object { @($_.First.EnumerateRunes()).Count } -Descending -Stable |
        Select-Object -First 1
}

function Get-UnusedInitial([string[]] $Names) {
    $initials = foreach ($name in $Names) { $name[0] }
    'A'..'Z' | Where-Object { $_ -notin $initials }
}

function Measure-Vowel([string[]] $Names) {
    ((-join $Names) -creplace '[^AEIOUaeiou]').Length
}

$people = @(ConvertTo-Person @($input))
$names = @($people.First) + @($people.Last)
$longest = Find-LongestFirstName $people

"Longest first name: $($longest.First) $($longest.Last)"
@('Unused initials:'; Get-UnusedInitial $names) -join ' '
"Vowels: $(Measure-Vowel $names)"
