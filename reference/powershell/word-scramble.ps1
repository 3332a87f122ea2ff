# Triple Word Scramble: try every three words. They fit if their characters, once sorted, are
# those of the scramble.

function ConvertTo-SortedText([string] $Text) {
    $characters = $Text.ToCharArray()
    # Sort-Object, started once for each of thousands of triples, would take too long.
    [array]::Sort($characters)
    -join $characters
}

function Find-Triple([string] $Scramble, [string[]] $Words) {
    $goal = ConvertTo-SortedText $Scramble
    # Trim leaves something only if the word has a character that the scramble lacks.
    $candidates = $Words | Where-Object { -not $_.Trim($Scramble.ToCharArray()) }
    for ($first = 0; $first -lt $candidates.Count; $first++) {
        for ($second = $first + 1; $second -lt $candidates.Count; $second++) {
            for ($third = $second + 1; $third -lt $candidates.Count; $third++) {
                $triple = $candidates[$first, $second, $third]
                $text = -join $triple
                if ($text.Length -ne $goal.Length) { continue }
                # -eq would ignore letter case.
                if ((ConvertTo-SortedText $text) -ceq $goal) { return $triple }
            }
        }
    }
}

$scramble, $words = @($input)
Find-Triple $scramble $words
