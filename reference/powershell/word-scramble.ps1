# Triple Word Scramble: try every three words. They fit if their characters, once sorted, are
# those of the scramble.

function Find-Triple([string] $Scramble, [string[]] $Words) {
    $goal = $Scramble.ToCharArray()
    [Array]::Sort($goal)
    for ($first = 0; $first -lt $Words.Count; $first++) {
        for ($second = $first + 1; $second -lt $Words.Count; $second++) {
            for ($third = $second + 1; $third -lt $Words.Count; $third++) {
                $triple = $Words[$first, $second, $third]
                $characters = [char[]] (-join $triple)
                if ($characters.Count -ne $goal.Count) { continue }
                [Array]::Sort($characters)
                # -eq would ignore letter case.
                if ((-join $characters) -ceq (-join $goal)) { return $triple }
            }
        }
    }
}

$scramble, $words = @($input)
Find-Triple $scramble $words
