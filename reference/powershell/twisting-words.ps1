# You're Twisting My Words: reverse each word's runes, since reversing chars would break an emoji.

function ConvertTo-TwistedText([string] $Text) {
    $Text -creplace '[^ \t]+', {
        $runes = @($_.Value.EnumerateRunes())
        -join $runes[-1..-$runes.Count]
    }
}

foreach ($line in $input) { ConvertTo-TwistedText $line }
