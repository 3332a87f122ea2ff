# Security Footprint: a file's record has the columns of the CSV, so old and new compare alike.
using namespace System.Collections.Generic

# A record with a file left out would mislead, so any error ends the run.
$ErrorActionPreference = 'Stop'

function Get-Footprint {
    <#
    .SYNOPSIS
    Records the size, time and hash of every file in a folder, at any depth.
    .PARAMETER Root
    The folder that stands for the machine. All other paths are relative to it.
    .EXAMPLE
    'etc', 'var/log' | Get-Footprint -Root machine | Export-Csv footprint.csv
    #>
    [CmdletBinding()]
    param(
        [Parameter(Mandatory, ValueFromPipeline)] [string] $Folder,
        [Parameter(Mandatory)] [string] $Root
    )
    begin { $rootPath = Convert-Path -LiteralPath $Root }
    process {
        # -Force finds hidden files, and -LiteralPath keeps brackets from acting as wildcards.
        foreach ($file in Get-ChildItem -LiteralPath "$rootPath/$Folder" -File -Recurse -Force) {
            # Resolve-Path -Relative would put ./ in front.
            $path = [IO.Path]::GetRelativePath($rootPath, $file.FullName)
            [pscustomobject] @{
                Path     = $path -replace '\\', '/'
                Size     = $file.Length
                Modified = $file.LastWriteTimeUtc.ToString('s') + 'Z'
                SHA256   = (Get-FileHash -LiteralPath $file.FullName).Hash.ToLowerInvariant()
            }
        }
    }
}

function ConvertTo-PathTable([pscustomobject[]] $Records) {
    # Sort-Object would put the paths in dictionary order. The rules ask for code points.
    $table = [SortedDictionary[string, object]]::new([StringComparer]::Ordinal)
    foreach ($record in $Records) { $table[$record.Path] = $record }
    $table
}

function Compare-Footprint {
    <#
    .SYNOPSIS
    Lists the files that were added, removed, changed or touched since a baseline, by path.
    .EXAMPLE
    Compare-Footprint -Baseline (Import-Csv baseline.csv) -Current (Import-Csv footprint.csv)
    #>
    [CmdletBinding()]
    param([pscustomobject[]] $Baseline, [pscustomobject[]] $Current)

    $before = ConvertTo-PathTable $Baseline
    $after = ConvertTo-PathTable $Current
    foreach ($path in (ConvertTo-PathTable ($Baseline + $Current)).Keys) {
        $old, $new = $before[$path], $after[$path]
        $change = if (-not $old) { 'Added' }
        elseif (-not $new) { 'Removed' }
        elseif ($old.SHA256 -ne $new.SHA256) { 'Changed' }
        elseif ($old.Modified -ne $new.Modified) { 'Touched' }
        if ($change) { [pscustomobject] @{ Change = $change; Path = $path } }
    }
}

$current = [Collections.Generic.List[object]]::new()
foreach ($folder in $input) {
    $files = @(Get-Footprint -Folder $folder -Root machine)
    $bytes = [long] ($files | Measure-Object Size -Sum).Sum
    "${folder}: files $($files.Count), bytes $bytes"
    $current.AddRange($files)
}

# Export-Csv would write no header if there were no rows.
Set-Content -LiteralPath footprint.csv -Value @(
    'Path,Size,Modified,SHA256'
    (ConvertTo-PathTable $current).Values | ConvertTo-Csv -NoHeader -UseQuotes Never
)

$baseline = @(if (Test-Path -LiteralPath baseline.csv) { Import-Csv -LiteralPath baseline.csv })
$changes = @(Compare-Footprint -Baseline $baseline -Current $current)
foreach ($file in $changes) { "$($file.Change): $($file.Path)" }
"Changes: $($changes.Count)"
