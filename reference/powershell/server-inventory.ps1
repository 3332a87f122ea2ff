# Server Inventory: walk the subnet's hosts and look up each one's reply, so strays never count.
using namespace System.Collections.Generic

function Get-HostAddress {
    <#
    .SYNOPSIS
    Lists the hosts of a subnet of /24 or smaller, where only an address's last number varies.
    .EXAMPLE
    Get-HostAddress 10.10.10.8/29
    #>
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Subnet)

    $address, [int] $prefix = $Subnet -split '/'
    [int[]] $octets = $address -split '\.'
    $hostCount = (1 -shl (32 - $prefix)) - 2
    foreach ($offset in 1..$hostCount) { ($octets[0..2] + ($octets[3] + $offset)) -join '.' }
}

function Get-Inventory {
    <#
    .SYNOPSIS
    Says whether each address is up, and what it runs, from the replies to a scan.
    .EXAMPLE
    Get-HostAddress 10.10.10.8/29 | Get-Inventory -Replies (Import-Csv scan.csv)
    #>
    [CmdletBinding()]
    param(
        [Parameter(Mandatory, ValueFromPipeline)] [string] $Address,
        [pscustomobject[]] $Replies
    )
    begin {
        $replyFrom = @{}
        foreach ($reply in $Replies) { $replyFrom[$reply.IP] = $reply }
    }
    process {
        $reply = $replyFrom[$Address]
        [pscustomobject] @{
            IP          = $Address
            Status      = $reply ? 'up' : 'unused'
            OS          = $reply.OS
            ServicePack = ($reply -and -not $reply.ServicePack) ? 'none' : $reply.ServicePack
        }
    }
}

function Format-Chart([string[]] $Names) {
    # Group-Object would put the names in dictionary order. The rules ask for code points.
    $counts = [SortedDictionary[string, int]]::new([StringComparer]::Ordinal)
    foreach ($name in $Names) { $counts[$name] += 1 }
    foreach ($bar in $counts.GetEnumerator() | Sort-Object Value -Descending -Stable) {
        "$($bar.Key): $('#' * $bar.Value) $($bar.Value)"
    }
}

$lines = @($input)
$replies = $lines | Select-Object -Skip 1 | ConvertFrom-Csv -Header IP, OS, ServicePack
$inventory = Get-HostAddress $lines[0] | Get-Inventory -Replies $replies
$inventory | ConvertTo-Csv -UseQuotes Never

$servers = $inventory | Where-Object Status -eq 'up'
if ($servers) {
    ''
    Format-Chart $servers.OS
}
