# Instant (Runoff) Winner: group the equal ballots, and count them all afresh in each round.

function Group-Ballot([string[]] $Lines) {
    foreach ($group in $Lines | Group-Object -CaseSensitive -NoElement) {
        [pscustomobject] @{ Choices = $group.Name -split ','; Copies = $group.Count }
    }
}

function Measure-Vote([object[]] $Ballots, [string[]] $InRace) {
    $votes = @{}
    foreach ($name in $InRace) { $votes[$name] = 0 }
    foreach ($ballot in $Ballots) {
        foreach ($name in $ballot.Choices) {
            if ($votes.ContainsKey($name)) {
                $votes[$name] += $ballot.Copies
                break
            }
        }
    }
    foreach ($name in $InRace) {
        [pscustomobject] @{ Name = $name; Votes = $votes[$name] }
    }
}

$ballots = Group-Ballot @($input)
[string[]] $inRace = $ballots.Choices | Select-Object -Unique
# Sort-Object would put the names in dictionary order. The rules ask for code points.
[array]::Sort($inRace, [StringComparer]::Ordinal)

while ($true) {
    # A stable sort keeps equals in the order of their names, so the last one is the loser.
    $standings = @(Measure-Vote $ballots $inRace | Sort-Object Votes -Descending -Stable)
    $leader = $standings[0]
    $stillCounting = ($standings | Measure-Object Votes -Sum).Sum
    if ($leader.Votes -gt $stillCounting / 2) { break }
    $inRace = $inRace -cne $standings[-1].Name
}

# A decimal holds a share such as 54.375 exactly, and its format rounds a half up.
$share = [decimal] 100 * $leader.Votes / $stillCounting
$percentage = $share.ToString('0.00', [cultureinfo]::InvariantCulture)
"The winner is $($leader.Name) with $percentage% of the vote."
