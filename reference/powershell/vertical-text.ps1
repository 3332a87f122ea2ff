# Typing Really Isn't Our Thing: split the lines into runes, and read them column by column.

function ConvertFrom-VerticalText([string[]] $Lines) {
    # A string's own index would cut an emoji in two. The comma keeps each row an array.
    $rows = @(foreach ($line in $Lines) { , @($line.EnumerateRunes()) })
    $width = ($rows | Measure-Object Length -Maximum).Maximum
    $message = for ($column = 0; $column -lt $width; $column++) {
        foreach ($row in $rows) { $row[$column] ?? ' ' }
    }
    -join $message
}

ConvertFrom-VerticalText @($input)
