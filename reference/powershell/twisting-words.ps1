# You're Twisting My Words: reverse each word's runes, since reversing chars would break an emoji.

function ConvertTo-TwistedText([string] $Text) {
    $Text -creplace '[^ \t\r\n]+', {
        $runes = @($_.Value.EnumerateRunes())
        -join $runes[-1..-$runes.Count]
    }
}

ConvertTo-TwistedText ([Console]::In.ReadToEnd())
