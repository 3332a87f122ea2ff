# You Call That a Strong Password?: each failed check gives a complaint and costs a point.
using namespace System.Collections.Generic

function Get-DictionaryComplaint([string] $Password, [string[]] $Words) {
    $listed = [HashSet[string]]::new($Words, [StringComparer]::OrdinalIgnoreCase)
    if ($listed.Contains($Password)) {
        'Password found in the dictionary.'
    }
    if ($listed.Contains($Password.Substring(0, $Password.Length - 1))) {
        'Password, minus the last letter, found in the dictionary.'
    }
    if ($listed.Contains($Password.Substring(1))) {
        'Password, minus the first letter, found in the dictionary.'
    }
    if ($Password.Contains('0') -and $listed.Contains($Password.Replace('0', 'o'))) {
        'Password, with 0 for o, found in the dictionary.'
    }
    if ($Password.Contains('1') -and $listed.Contains($Password.Replace('1', 'l'))) {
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

$password = [Console]::In.ReadLine()
# Get-Content takes seconds over a long list.
$words = [IO.File]::ReadAllLines((Convert-Path -LiteralPath 'wordlist.txt'))
$complaints = @(
    Get-DictionaryComplaint $password $words
    Get-CharacterComplaint $password
)
$score = 13 - $complaints.Count

$complaints
if ($complaints) { '' }
"A password score of $score indicates a $(Get-Strength $score) password."
