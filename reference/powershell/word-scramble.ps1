# Triple Word Scramble: try every three words. They fit if their characters, once sorted, are
# those of the scramble.

function Find-Triple([string] $Scramble, [string[]] $Words) {
    $goal = [char[]] $Scramble
    # Sort-Object, started once for each of thousands of triples, would take too long.
    [array]::Sort($goal)
    # Trim leaves something only if the word has a character that the scramble lacks.
    $candidates = $Words | Where-Object { -not $_.Trim($goal) }
    for ($first = 0; $first -lt $candidates.Count; $first++) {
        for ($second = $first + 1; $second -lt $candidates.Count; $second++) {
            for ($third = $second + 1; $third -lt $candidates.Count; $third++) {
                $triple = $candidates[$first, $second, $third]
                $characters = [char[]] (-join $triple)
                if ($characters.Count -ne $goal.Count) { continue }
                [array]::Sort($characters)
                # -eq would ignore letter case.
                if ((-join $characters) -ceq (-join $goal)) { return $triple }
            }
        }
    }
    throw 'No three words make the scramble.'
}

$scramble, $words = @($input)
Find-Triple $scramble $words
