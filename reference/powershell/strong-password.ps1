# You Call That a Strong Password?: each failed check gives a complaint and costs a point.

function Get-DictionaryComplaint([string] $Password, [string[]] $Words) {
    if ($Password -in $Words) {
        'Password found in the dictionary.'
    }
    if (($Password -replace '.$') -in $Words) {
        'Password, minus the last letter, found in the dictionary.'
    }
    if (($Password -replace '^.') -in $Words) {
        'Password, minus the first letter, found in the dictionary.'
    }
    if ($Password -match '0' -and ($Password -replace '0', 'o') -in $Words) {
        'Password, with 0 for o, found in the dictionary.'
    }
    if ($Password -match '1' -and ($Password -replace '1', 'l') -in $Words) {
        'Password, with 1 for l, found in the dictionary.'
    }
}

function Get-CharacterComplaint([string] $Password) {
    if ($Password.Length -notin 10..20) { 'Password is not 10 to 20 characters long.' }
    if ($Password -cnotmatch '[0-9]') { 'No numbers in password.' }
    if ($Password -cnotmatch '[A-Z]') { 'No uppercase letters in password.' }
    if ($Password -cnotmatch '[a-z]') { 'No lowercase letters in password.' }
    if ($Password -cnotmatch '[^A-Za-z0-9]') { 'No symbols in password.' }
    if ($Password -cmatch '[a-z]{4}') { 'Four consecutive lowercase letters in password.' }
    if ($Password -cmatch '[A-Z]{4}') { 'Four consecutive uppercase letters in password.' }
    if ($Password -cmatch '(.).*\1') { 'Duplicate letters in password.' }
}

function Get-Strength([int] $Score) {
    if ($Score -le 6) { 'weak' }
    elseif ($Score -le 10) { 'moderately-strong' }
    else { 'strong' }
}

$password = Read-Host 'Password'
# With -ReadCount 0 the lines come as one array, which is much quicker for a long list.
$entries = Get-Content -LiteralPath 'wordlist.txt' -ReadCount 0
# -in compares by culture, and could match the ASCII password to an entry that is not ASCII.
$words = @($entries) -cmatch '^[ -~]+$'
$complaints = @(
    Get-DictionaryComplaint $password $words
    Get-CharacterComplaint $password
)
$score = 13 - $complaints.Count

$complaints
if ($complaints) { '' }
"A password score of $score indicates a $(Get-Strength $score) password."
