# Squashing Bugs: copy every text file that is more than ten days old into one backup folder.

function Get-OldTextFile([string] $Folder, [timespan] $Age) {
    # In UTC, a change of the clocks cannot add or lose an hour.
    $cutoff = (Get-Date -AsUTC) - $Age
    Get-ChildItem -LiteralPath $Folder -File -Recurse |
        Where-Object Extension -EQ '.txt' |
        Where-Object LastWriteTimeUtc -LT $cutoff
}

function Format-Report([string[]] $Names) {
    # Sort-Object would order the names by culture.
    [array]::Sort($Names, [StringComparer]::Ordinal)
    $Names
    ''
    "Total Files: $($Names.Count)"
}

$files = @(Get-OldTextFile 'Scripts' (New-TimeSpan -Days 10))
$files | Copy-Item -Destination 'old'
Format-Report @($files | ForEach-Object Name)
