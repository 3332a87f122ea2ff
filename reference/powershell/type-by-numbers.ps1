# Type By Numbers: replace every two digits with the character that has that code.

function ConvertFrom-AsciiCode([string] $Digits) {
    $Digits -creplace '\d\d', { [char] [int] $_.Value }
}

ConvertFrom-AsciiCode (Read-Host 'Digits')
