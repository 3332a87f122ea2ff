# Play Ball!: pair each team with every later one, and shuffle the games.

function Get-Game([string[]] $Teams) {
    for ($first = 0; $first -lt $Teams.Count; $first++) {
        for ($second = $first + 1; $second -lt $Teams.Count; $second++) {
            "$($Teams[$first]) vs. $($Teams[$second])"
        }
    }
}

Get-Game @($input) | Get-Random -Shuffle
