# Instant (Runoff) Winner: give each candidate a pile of ballots, and after each count hand on
# only the loser's pile.
using namespace System.Collections.Generic

function Get-Candidate([string[]] $Lines) {
    $names = [HashSet[string]]::new(($Lines -join ',').Split(','))
    $tieOrder = 0
    foreach ($name in [SortedSet[string]]::new($names, [StringComparer]::Ordinal).Reverse()) {
        @{ Name = $name; TieOrder = $tieOrder++; Pile = [List[object]]::new() }
    }
}

# The lowest standing loses: the fewest votes, and then the name that sorts last.
function Get-Standing([hashtable] $Candidate) {
    ([long] $Candidate.Pile.Count -shl 32) + $Candidate.TieOrder
}

# Piles only grow, so a standing needs refreshing only when it reaches the front of the queue.
function Pop-Loser([PriorityQueue[hashtable, long]] $Standings) {
    $candidate = $Standings.Dequeue()
    do {
        $loser = $candidate
        $candidate = $Standings.EnqueueDequeue($loser, (Get-Standing $loser))
    } until ($candidate -eq $loser)
    $loser
}

function Find-Winner([string[]] $Lines) {
    $inRace = [Dictionary[string, hashtable]]::new()
    $standings = [PriorityQueue[hashtable, long]]::new()
    foreach ($candidate in Get-Candidate $Lines) {
        $inRace[$candidate.Name] = $candidate
        $standings.Enqueue($candidate, $candidate.TieOrder)
    }

    # A ballot is an enumerator, so that each foreach goes on where the last one stopped.
    $toCount = @(foreach ($line in $Lines) { , $line.Split(',').GetEnumerator() })
    $leader = $standings.Peek()
    $stillCounting = 0
    while ($true) {
        foreach ($ballot in $toCount) {
            foreach ($name in $ballot) {
                $candidate = $inRace[$name]
                if (-not $candidate) { continue }
                $candidate.Pile.Add($ballot)
                $stillCounting++
                if ($candidate.Pile.Count -gt $leader.Pile.Count) { $leader = $candidate }
                break
            }
        }
        if (2 * $leader.Pile.Count -gt $stillCounting) {
            return @{ Name = $leader.Name; Share = 100d * $leader.Pile.Count / $stillCounting }
        }

        $loser = Pop-Loser $standings
        $inRace[$loser.Name] = $null
        $toCount = $loser.Pile
        $stillCounting -= $toCount.Count
        # The leader loses only when all are level, and then anyone can take over.
        if ($loser -eq $leader) { $leader = $standings.Peek() }
    }
}

$winner = Find-Winner ([Console]::In.ReadToEnd().Trim() -split '\r?\n')
$share = [Math]::Round($winner.Share, 2, [MidpointRounding]::AwayFromZero)
$percentage = $share.ToString('F2', [cultureinfo]::InvariantCulture)
"The winner is $($winner.Name) with $percentage% of the vote."
