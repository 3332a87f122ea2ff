# Compiles folders of C# files with the compiler that ships with PowerShell.
param([string] $Assembly, [Parameter(ValueFromRemainingArguments)] [string[]] $Folders)

$sources = Get-ChildItem -LiteralPath $Folders -Filter *.cs
Add-Type -LiteralPath $sources.FullName -OutputAssembly ([wildcardpattern]::Escape($Assembly)) -ErrorAction Stop
