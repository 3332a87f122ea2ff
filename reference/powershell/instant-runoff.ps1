# Instant (Runoff) Winner: group the equal ballots, and count them all afresh in each round.
using namespace System.Collections.Generic

function Group-Ballot([string[]] $Lines) {
    $copies = [Dictionary[string, int]]::new()
    foreach ($line in $Lines) { $copies[$line] += 1 }
    foreach ($entry in $copies.GetEnumerator()) {
        [pscustomobject] @{ Choices = $entry.Key -split ','; Copies = $entry.Value }
    }
}

function Measure-Vote([object[]] $Ballots, [string[]] $InRace) {
    $votes = [Dictionary[string, int]]::new()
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

$ballots = Group-Ballot ([Console]::In.ReadToEnd().Trim() -split '\r?\n')

# Sort-Object would put the names in dictionary order. The rules ask for code points.
$inRace = [SortedSet[string]]::new([string[]] $ballots.Choices, [StringComparer]::Ordinal)

while ($true) {
    # A stable sort keeps equals in the order of their names, so the last one is the loser.
    $standings = @(Measure-Vote $ballots $inRace | Sort-Object Votes -Descending -Stable)
    $leader = $standings[0]
    $stillCounting = ($standings | Measure-Object Votes -Sum).Sum
    if ($leader.Votes -gt $stillCounting / 2) { break }
    $null = $inRace.Remove($standings[-1].Name)
}

# A decimal holds a share such as 54.375 exactly, and its format rounds a half up.
$share = [decimal] 100 * $leader.Votes / $stillCounting
$percentage = $share.ToString('0.00', [cultureinfo]::InvariantCulture)
"The winner is $($leader.Name) with $percentage% of the vote."
