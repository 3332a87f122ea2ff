# Runs a script on a real terminal, with the names that it would have on Windows.
$null = [Reflection.Assembly]::LoadFrom($env:WINTERGAMES_SUPPORT)
[WindowsNames]::Define($ExecutionContext)
$WinterGamesScript, $args = $args
& $WinterGamesScript @args
exit $(if ($?) { 0 } else { $LASTEXITCODE })
