# Typing Really Isn't Our Thing: split the lines into runes, and read them column by column.

function ConvertFrom-VerticalText([string[]] $Lines) {
    $rows = @(foreach ($line in $Lines) { , @($line.EnumerateRunes()) })
    $width = ($rows | Measure-Object Length -Maximum).Maximum
    $message = for ($column = 0; $column -lt $width; $column++) {
        foreach ($row in $rows) { $row[$column] ?? ' ' }
    }
    -join $message
}

ConvertFrom-VerticalText ([Console]::In.ReadToEnd() -creplace '\r?\n\z' -split '\r?\n')
