# Acl, Cacl, Toil and Trouble: write every list of rights in one order, and compare them as text.
using namespace System.Collections.Generic

# Unlike a hashtable, this heeds letter case. Unlike Sort-Object, it sorts by code point.
# Read its properties through psbase, or an entry named Keys or Values would hide them.
function New-SortedTable {
    [SortedDictionary[string, string]]::new([StringComparer]::Ordinal)
}

# A group that comes twice keeps its later right.
function Format-Right([string] $Rights) {
    if (-not $Rights) { return 'none' }
    $byGroup = New-SortedTable
    foreach ($right in -split $Rights) { $byGroup[$right -replace ':.*'] = $right }
    $byGroup.psbase.Values -join ' '
}

function Get-FolderPlan {
    <#
    .SYNOPSIS
    Gets the rights that each of a department's folders should have, as a table by path.
    .EXAMPLE
    Get-FolderPlan -Department HR -Teams Pay, Hiring -AuditGroup Audit
    #>
    [CmdletBinding()]
    param(
        [Parameter(Mandatory)] [string] $Department,
        [Parameter(Mandatory)] [string[]] $Teams,
        [Parameter(Mandatory)] [string] $AuditGroup
    )

    $plan = New-SortedTable
    $plan[$Department] = "${Department}:R"
    $plan["$Department/${Department}_Open"] = "Everyone:R ${Department}:W"
    $plan["$Department/${Department}_Management"] = "${Department}_Management:W"
    foreach ($team in $Teams) {
        $folder = "$Department/${Department}_$team"
        $plan[$folder] = "${Department}:R"
        $plan["$folder/Shared"] = "${Department}:R ${team}:W"
        $plan["$folder/Private"] = "${team}:W"
        $plan["$folder/Lead"] = "${team}_lead:W"
    }
    # The audit group goes first, so that a W in the plan replaces its R.
    foreach ($path in @($plan.psbase.Keys)) {
        $plan[$path] = Format-Right "${AuditGroup}:R $($plan[$path])"
    }
    $plan
}

function Compare-FolderRight {
    <#
    .SYNOPSIS
    Lists the folders whose rights differ from the plan, by path. Has is null for a missing one.
    .EXAMPLE
    Compare-FolderRight -Plan $plan -Actual $actual | Where-Object Has -like '*Everyone:W*'
    #>
    [CmdletBinding()]
    param([IDictionary[string, string]] $Plan, [IDictionary[string, string]] $Actual)

    $paths = @($Plan.psbase.Keys) + @($Actual.psbase.Keys)
    # This is Sort-Object -Unique, but by code point.
    foreach ($path in [SortedSet[string]]::new([string[]] $paths, [StringComparer]::Ordinal)) {
        $nearest = $path
        while (-not $Plan.ContainsKey($nearest)) {
            $nearest = $nearest -replace '/[^/]*$'
        }
        # Even -cne compares by culture, and takes some different names for the same.
        if (-not $Plan[$nearest].Equals($Actual[$path])) {
            [pscustomobject] @{ Path = $path; Has = $Actual[$path]; Want = $Plan[$nearest] }
        }
    }
}

$department, $teams, $auditGroup, $listing = @($input)
$plan = Get-FolderPlan -Department $department -Teams (-split $teams) -AuditGroup $auditGroup
$actual = New-SortedTable
foreach ($line in $listing) {
    $path, $rights = $line -split '\|'
    $actual[$path] = Format-Right $rights
}

$toFix = @(Compare-FolderRight -Plan $plan -Actual $actual)
foreach ($folder in $toFix) {
    $state = $folder.Has ? "has $($folder.Has)" : 'missing'
    "$($folder.Path): $state; want $($folder.Want)"
}
"Folders to fix: $($toFix.Count)"
