// Defines the aliases and the `mkdir` function that PowerShell has only on Windows, so that `sort`,
// `ls` and the like mean the same on every system.

using System;
using System.Management.Automation;

public static class WindowsNames
{
    const string Aliases = "ac=Add-Content cat=Get-Content clear=Clear-Host compare=Compare-Object cp=Copy-Item"
        + " cpp=Copy-ItemProperty diff=Compare-Object kill=Stop-Process ls=Get-ChildItem man=help"
        + " mount=New-PSDrive mv=Move-Item ps=Get-Process rm=Remove-Item rmdir=Remove-Item sleep=Start-Sleep"
        + " sort=Sort-Object start=Start-Process tee=Tee-Object write=Write-Output";

    const string MakeFolder = @"
        [CmdletBinding(SupportsShouldProcess)]
        param(
            [Parameter(Position = 0, ValueFromPipelineByPropertyName)] [string[]] $Path,
            [Parameter(ValueFromPipelineByPropertyName)] [string] $Name,
            [Parameter(ValueFromPipeline)] $Value,
            [switch] $Force
        )
        process { New-Item -ItemType Directory @PSBoundParameters }";

    public static void Define(EngineIntrinsics engine)
    {
        if (OperatingSystem.IsWindows()) return;
        foreach (string alias in Aliases.Split(' '))
            engine.InvokeProvider.Item.Set("Alias:" + alias.Split('=')[0], alias.Split('=')[1]);
        engine.InvokeProvider.Item.Set("Function:mkdir", ScriptBlock.Create(MakeFolder));
    }
}
