# Pairs: shuffle the team, pair whoever has the fewest choices first, and back up at a dead end.
using namespace System.Collections.Generic

function Get-RecentPair {
    <#
    .SYNOPSIS
    Lists the pairs that may not meet again yet, each both as A+B and as B+A.
    .EXAMPLE
    Get-RecentPair -Rounds 'Amy+Ann, Greg+Kim', 'Amy+Greg, Ann+Kim'
    #>
    [CmdletBinding()]
    param([string[]] $Rounds)

    # Unlike a hashtable, a dictionary tells Amy from AMY.
    $laterPartners = [Dictionary[string, HashSet[string]]]::new()
    for ($round = $Rounds.Count - 1; $round -ge 0; $round--) {
        $meetings = foreach ($pair in $Rounds[$round] -split ', ') {
            $first, $second = $pair.Split('+')
            @{ Person = $first; Partner = $second }
            @{ Person = $second; Partner = $first }
        }
        foreach ($meeting in $meetings) {
            $laterPartners[$meeting.Person] ??= [HashSet[string]]::new()
            if ($laterPartners[$meeting.Person].Count -lt 4) {
                "$($meeting.Person)+$($meeting.Partner)"
                "$($meeting.Partner)+$($meeting.Person)"
            }
        }
        # A round's own partners count only for the rounds before it.
        foreach ($meeting in $meetings) {
            $null = $laterPartners[$meeting.Person].Add($meeting.Partner)
        }
    }
}

function Find-Pairing {
    <#
    .SYNOPSIS
    Pairs everyone who is waiting, or returns nothing if that cannot be done.
    .PARAMETER Waiting
    The people to pair. Someone who needs two partners is listed twice.
    .PARAMETER Barred
    The pairs to avoid, each both as A+B and as B+A.
    .EXAMPLE
    Find-Pairing -Waiting Amy, Ann, Greg, Kim -Barred ([string[]] ('Amy+Kim', 'Kim+Amy'))
    #>
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string[]] $Waiting, [HashSet[string]] $Barred)

    $candidates = foreach ($name in $Waiting) {
        $choices = foreach ($other in $Waiting -cne $name) {
            if (-not $Barred.Contains("$name+$other")) { $other }
        }
        [pscustomobject] @{ Name = $name; Choices = $choices }
    }
    $person = $candidates | Sort-Object { $_.Choices.Count } -Top 1

    foreach ($partner in $person.Choices) {
        $pair = [pscustomobject] @{ First = $person.Name; Second = $partner }
        $rest = [List[string]] $Waiting
        $null = $rest.Remove($person.Name)
        $null = $rest.Remove($partner)
        if ($rest.Count -eq 0) { return $pair }

        # Barring the new pair gives someone who is listed twice two different partners.
        $barredNext = [HashSet[string]]::new($Barred)
        $null = $barredNext.Add("$($person.Name)+$partner")
        $null = $barredNext.Add("$partner+$($person.Name)")
        $others = Find-Pairing -Waiting $rest -Barred $barredNext
        if ($others) { return @($pair) + $others }
    }
}

function Split-Name([string] $Line) {
    [regex]::Matches(($Line -replace '^\w+:'), '\w+').ForEach('Value')
}

$teamLine, $primariesLine, $twiceLine, $rounds = @($input)
$primaries = Split-Name $primariesLine
$barred = [HashSet[string]]::new()
foreach ($pair in Get-RecentPair $rounds) { $null = $barred.Add($pair) }
foreach ($first in $primaries) {
    foreach ($second in $primaries) { $null = $barred.Add("$first+$second") }
}

$waiting = @(Split-Name $teamLine) + @(Split-Name $twiceLine) | Get-Random -Shuffle
$pairing = Find-Pairing -Waiting $waiting -Barred $barred
if (-not $pairing) { 'No pairing' }
foreach ($pair in $pairing) { "$($pair.First), $($pair.Second)" }
