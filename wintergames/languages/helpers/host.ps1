# Starts the warm host for PowerShell: see powershell/WarmHost.cs.
$null = [Reflection.Assembly]::LoadFrom($env:WINTERGAMES_SUPPORT)
[WarmHost]::Serve($Host, $args[0], $args[1])
