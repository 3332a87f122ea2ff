# Loads a file into this script's scope, and calls its function: see powershell/FunctionCall.cs.
[FunctionCall]::Begin($args[0])
. $args[0]
exit [FunctionCall]::Run()
