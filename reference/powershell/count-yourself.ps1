# Count Yourself In: count runes, since a string's Length counts an emoji twice.
param([string] $SourcePath)

function Measure-Character([string] $Text) {
    @(($Text -creplace '[\r\n]').EnumerateRunes()).Count
}

# Get-Content drops a byte order mark.
Measure-Character (Get-Content -LiteralPath $SourcePath -Raw)
