# Play Ball!: pair each team with every earlier one, and shuffle the games.

function Get-Game([string[]] $Teams) {
    $earlierTeams = [Collections.Generic.List[string]]::new()
    foreach ($team in $Teams) {
        foreach ($rival in $earlierTeams) { "$rival vs. $team" }
        $earlierTeams.Add($team)
    }
}

Get-Game @($input) | Get-Random -Shuffle
