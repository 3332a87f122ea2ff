# Pairs: shuffle the team, pair whoever has the fewest choices first, and back up at a dead end.

# Unlike @{}, this table tells Amy from AMY.
function New-CaseSensitiveTable {
    [hashtable]::new([StringComparer]::Ordinal)
}

# Leaves the name out just once, for it may be listed twice.
function Skip-Name([string[]] $Names, [string] $Name) {
    $Names -cne $Name
    $Names -ceq $Name | Select-Object -Skip 1
}

function Get-RecentPair {
    <#
    .SYNOPSIS
    Lists the pairs that may not meet again yet, each both as A+B and as B+A.
    .EXAMPLE
    Get-RecentPair -Rounds 'Amy+Ann, Greg+Kim', 'Amy+Greg, Ann+Kim'
    #>
    [CmdletBinding()]
    param([string[]] $Rounds)

    $laterPartners = New-CaseSensitiveTable
    for ($round = $Rounds.Count - 1; $round -ge 0; $round--) {
        $meetings = foreach ($pair in $Rounds[$round] -split ', ') {
            $first, $second = $pair -split '\+'
            @{ Person = $first; Partner = $second }
            @{ Person = $second; Partner = $first }
        }
        foreach ($meeting in $meetings) {
            if ($laterPartners[$meeting.Person].Count -lt 4) {
                "$($meeting.Person)+$($meeting.Partner)"
                "$($meeting.Partner)+$($meeting.Person)"
            }
        }
        # A round's own partners count only for the rounds before it.
        foreach ($meeting in $meetings) {
            if ($meeting.Partner -cnotin $laterPartners[$meeting.Person]) {
                $laterPartners[$meeting.Person] += @($meeting.Partner)
            }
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
    A table of the pairs to avoid, each both as A+B and as B+A.
    .EXAMPLE
    Find-Pairing -Waiting Amy, Ann, Greg, Kim -Barred @{ 'Amy+Kim' = $true; 'Kim+Amy' = $true }
    #>
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string[]] $Waiting, [hashtable] $Barred)

    $candidates = foreach ($name in $Waiting) {
        $choices = foreach ($other in $Waiting -cne $name) {
            if (-not $Barred["$name+$other"]) { $other }
        }
        [pscustomobject] @{ Name = $name; Choices = $choices }
    }
    $person = $candidates | Sort-Object { $_.Choices.Count } -Top 1

    foreach ($partner in $person.Choices) {
        $pair = [pscustomobject] @{ First = $person.Name; Second = $partner }
        $rest = @(Skip-Name (Skip-Name $Waiting $person.Name) $partner)
        if ($rest.Count -eq 0) { return $pair }

        # Barring the new pair gives someone who is listed twice two different partners.
        $barredNext = $Barred.Clone()
        $barredNext["$($person.Name)+$partner"] = $true
        $barredNext["$partner+$($person.Name)"] = $true
        $others = Find-Pairing -Waiting $rest -Barred $barredNext
        if ($others) { return @($pair) + $others }
    }
}

function Split-Name([string] $Line) {
    $Line -replace '^\w+:' -split '[, ]' -ne ''
}

$teamLine, $primariesLine, $twiceLine, $rounds = @($input)
$primaries = Split-Name $primariesLine
$barred = New-CaseSensitiveTable
foreach ($pair in Get-RecentPair $rounds) { $barred[$pair] = $true }
foreach ($first in $primaries) {
    foreach ($second in $primaries) { $barred["$first+$second"] = $true }
}

$waiting = @(Split-Name $teamLine) + @(Split-Name $twiceLine) | Get-Random -Shuffle
$pairing = Find-Pairing -Waiting $waiting -Barred $barred
if (-not $pairing) { 'No pairing' }
foreach ($pair in $pairing) { "$($pair.First), $($pair.Second)" }
