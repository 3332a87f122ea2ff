# Loads a script into this scope, or a module into its own, and makes the calls: see powershell/FunctionCall.cs.
[FunctionCall]::Begin($args[0])
try { $WinterGamesFile = [LoadedFile]::Load($args[0]) } catch { throw $_.Exception.InnerException }
. $WinterGamesFile
exit [FunctionCall]::Run()
