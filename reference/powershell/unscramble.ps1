# Unscramble: file each word under its letters in order, and look the scrambles up the same way.

function Group-Anagram([string[]] $Words) {
    $anagrams = @{}
    foreach ($word in $Words) { $anagrams[(ConvertTo-SortedLetter $word)] += @($word) }
    $anagrams
}

function ConvertTo-SortedLetter([string] $Word) {
    $letters = $Word.ToLowerInvariant().ToCharArray()
    # Sort-Object, started once for each word, would take too long over a real word list.
    [array]::Sort($letters)
    -join $letters
}

# With -ReadCount 0 the lines come as one array, which is much quicker for a long list.
$entries = Get-Content -LiteralPath 'wordlist.txt' -ReadCount 0
$anagrams = Group-Anagram (@($entries) -cmatch '^[A-Za-z]+$')
foreach ($scramble in $input) {
    $words = $anagrams[(ConvertTo-SortedLetter $scramble)] ?? 'No word'
    "${scramble}: $($words -join ' ')"
}
