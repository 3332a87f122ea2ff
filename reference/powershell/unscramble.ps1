# Unscramble: file each word under its letters in order, and look the scrambles up the same way.

function Group-Anagram([string[]] $Words) {
    $anagrams = @{}
    foreach ($word in $Words) { $anagrams[(ConvertTo-SortedLetter $word)] += @($word) }
    $anagrams
}

function ConvertTo-SortedLetter([string] $Word) {
    $letters = $Word.ToLowerInvariant().ToCharArray()
    [array]::Sort($letters)
    -join $letters
}

$entries = [IO.File]::ReadAllLines("$PWD/wordlist.txt")
$anagrams = Group-Anagram ($entries -cmatch '^[A-Za-z]+$')
foreach ($scramble in $input) {
    $words = $anagrams[(ConvertTo-SortedLetter $scramble)] ?? 'No word'
    "${scramble}: $($words -join ' ')"
}
