# Runs one script, with its arguments: see ScriptRunner.cs.
$null = [Reflection.Assembly]::LoadFrom($env:WINTERGAMES_SUPPORT)
exit [ScriptRunner]::RunOnce($Host, $args)
