# True Type: a font's name runs up to the first quote that is not escaped.

function Get-FontName([string[]] $Lines) {
    foreach ($line in $Lines) {
        if ($line -cmatch '^"(?<name>(?:[^"\\]|\\.)+)"=') {
            $Matches.name -creplace '\\(.)', '$1'
        }
    }
}

$names = @(Get-FontName @($input))
$trueTypeNames = $names -cmatch 'TrueType'

$trueTypeNames -join "`n"
if ($trueTypeNames) { '' }
"TrueType: $($trueTypeNames.Count)"
"Total: $($names.Count)"
