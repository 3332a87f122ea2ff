# Let's Get Together: take one line from each text file, and write the CRLF line ends ourselves.
using namespace System.Collections.Generic

function Get-TextFile([string] $Folder) {
    # Sort-Object would order the names by culture.
    $files = [SortedList[string, IO.FileInfo]]::new([StringComparer]::Ordinal)
    Get-ChildItem -LiteralPath $Folder -File |
        Where-Object Extension -EQ '.txt' |
        ForEach-Object { $files.Add($_.Name.ToLowerInvariant(), $_) }
    $files.Values
}

$firstLines = Get-TextFile 'Scripts' | Get-Content -TotalCount 1 | ForEach-Object { "$_`r`n" }
Set-Content -LiteralPath 'Temp/Newfile.txt' -Value (-join $firstLines) -NoNewline
