# Sets up an interactive PowerShell on the simulated network in the current folder.
$null = [Reflection.Assembly]::LoadFrom($env:WINTERGAMES_SUPPORT)
[WindowsNames]::Define($ExecutionContext)
[SimulatedNetwork.Network]::Import([runspace]::DefaultRunspace, $ExecutionContext, $true)

function global:prompt { "[simulated network] PS $(Split-Path -Leaf $PWD)> " }

# A typed line gets the same check for jobs and new runspaces as a script does.
if ($readLine = $function:PSConsoleHostReadLine) {
    $function:global:PSConsoleHostReadLine = {
        $line = & $readLine
        $refusal = [SimulatedNetwork.Guard]::RefusalOf($line)
        if (-not $refusal) { return $line }
        $Host.UI.WriteErrorLine($refusal)
        ''
    }.GetNewClosure()
}
