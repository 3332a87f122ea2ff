# Runs one script, with its arguments: see powershell/ScriptRunner.cs.
$null = [Reflection.Assembly]::LoadFrom($env:WINTERGAMES_SUPPORT)
exit [ScriptRunner]::RunOnce($Host)
# These lines run only if the runner itself fails, which must not look like a silent script.
[Console]::Error.WriteLine('PowerShell could not start the script.')
exit 70
