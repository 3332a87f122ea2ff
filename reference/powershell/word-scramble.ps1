# Triple Word Scramble: pack each word's character counts into one big integer, so that words
# add up. Any two words then tell us what the third must be.

function Get-Tally([string] $Word) {
    $counts = [int[]]::new(128)
    foreach ($character in $Word.ToCharArray()) { $counts[[int] $character]++ }
    $tally = [bigint]::Zero
    foreach ($count in $counts) { $tally = ($tally -shl 32) + $count }
    $tally
}

function Find-Triple([string] $Scramble, [string[]] $Words) {
    $goal = Get-Tally $Scramble
    $tallies = foreach ($word in $Words) { Get-Tally $word }
    for ($first = 0; $first -lt $Words.Count; $first++) {
        for ($second = $first + 1; $second -lt $Words.Count; $second++) {
            $missing = $goal - $tallies[$first] - $tallies[$second]
            for ($third = $second + 1; $third -lt $Words.Count; $third++) {
                if ($tallies[$third] -eq $missing) { return $Words[$first, $second, $third] }
            }
        }
    }
}

$scramble, $words = @($input)
Find-Triple $scramble $words
