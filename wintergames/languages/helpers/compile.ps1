# Compiles a C# file with the compiler that PowerShell brings.
param([string] $Source, [string] $Assembly)

Add-Type -LiteralPath $Source -OutputAssembly ([wildcardpattern]::Escape($Assembly)) -ErrorAction Stop
