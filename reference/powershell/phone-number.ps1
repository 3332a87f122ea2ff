# Could I Get Your Phone Number?: turn the number into a pattern, and search the whole list once.

function ConvertTo-WordPattern([string] $Number) {
    $keypad = @{
        '2' = 'ABC'; '3' = 'DEF'; '4' = 'GHI'; '5' = 'JKL'
        '6' = 'MNO'; '7' = 'PRS'; '8' = 'TUV'; '9' = 'WXY'
    }
    $matchesNothing = '(?!)'
    $Number -creplace '\d', {
        # Both cases are spelled out: ignoring case would let in letters beyond ASCII.
        $letters = $keypad[$_.Value]
        $letters ? "[$letters$($letters.ToLowerInvariant())]" : $matchesNothing
    }
}

function Find-Word([string] $Number, [string] $WordList) {
    if ($WordList -cmatch "(?m)^(?<word>$(ConvertTo-WordPattern $Number))\r?$") { $Matches.word }
}

$number = Read-Host 'Phone number'
$word = Find-Word $number (Get-Content -LiteralPath 'wordlist.txt' -Raw)
$word ? $word.ToUpperInvariant() : 'No word'
