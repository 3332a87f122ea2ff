# What's in a Name?: split each line into its two names, then answer one question at a time.

function ConvertTo-Person([string[]] $Lines) {
    foreach ($line in $Lines) {
        $last, $first = $line -split ', '
        [pscustomobject] @{ First = $first; Last = $last }
    }
}

function Find-LongestFirstName([object[]] $People) {
    $People | Sort-Object { @($_.First.EnumerateRunes()).Count } -Descending -Stable |
        Select-Object -First 1
}

function Get-UnusedInitial([string[]] $Names) {
    'A'..'Z' | Where-Object { -not ($Names -cmatch "^[$_$([char]::ToLowerInvariant($_))]") }
}

function Measure-Vowel([string[]] $Names) {
    [regex]::Count(-join $Names, '[AEIOUaeiou]')
}

$people = @(ConvertTo-Person @($input))
$names = @($people.First) + @($people.Last)
$longest = Find-LongestFirstName $people

"Longest first name: $($longest.First) $($longest.Last)"
@('Unused initials:'; Get-UnusedInitial $names) -join ' '
"Vowels: $(Measure-Vowel $names)"
