# Compiles a folder of C# files with the compiler that ships with PowerShell.
param([string] $Folder, [string] $Assembly)

$sources = Get-ChildItem -LiteralPath $Folder -Filter *.cs
Add-Type -LiteralPath $sources.FullName -OutputAssembly ([wildcardpattern]::Escape($Assembly)) -ErrorAction Stop
