# The warm host for PowerShell. Scripts run in a second runspace that is reset after each case.
param([string] $Descriptor, [string] $Marker)

$ErrorActionPreference = 'Stop'

# What reaches past a reset of the runspace, or reads stdin through the console's own buffer.
$needsOwnProcess = [regex]::new(@(
        'Read-Host|\$Host\b|ExitCode\s*='
        'global:|function:|alias|\b(sal|nal|ipmo|nmo|ndr)\b|\s-Sco|\s-Set'
        '\bstatic\b|Add-Type|-TypeData|-FormatData|-Module|using\s+(module|assembly)|#requires\s+-m'
        'PSDrive|PSDebug|PSStyle|Transcript|Register|-(Thread)?Job|-Parallel'
        'AppDomain|AppContext|Threading|Runspace|Accelerators'
    ) -join '|', 'IgnoreCase')
$utf8 = [Text.UTF8Encoding]::new($false)
$requests = [IO.StreamReader]::new("/dev/fd/$Descriptor")
$replies = [Console]::OpenStandardOutput()
$folder = [Environment]::CurrentDirectory

$runspace = [runspacefactory]::CreateRunspace($Host, [initialsessionstate]::CreateDefault2())
$runspace.ThreadOptions = 'UseCurrentThread'
$runspace.Open()

function Get-ProcessState {
    $variables = [Environment]::GetEnvironmentVariables()
    [string]::Join("`0", @(
            [string[]] $variables.Keys; [string[]] $variables.Values
            [Environment]::CurrentDirectory
            [cultureinfo]::CurrentCulture.Name; [cultureinfo]::CurrentUICulture.Name
            [string] [cultureinfo]::DefaultThreadCurrentCulture
            [Console]::InputEncoding.CodePage; [Console]::OutputEncoding.CodePage
            [Console]::Out.GetHashCode(); [Console]::Out.NewLine; [Console]::Error.GetHashCode()
        ))
}

# As `pwsh -File` does, pipe stdin to a script only if its own body mentions $input.
function Get-Needs([string] $Path) {
    $text = [IO.File]::ReadAllText($Path)
    if ($needsOwnProcess.IsMatch($text)) { return 'process' }
    $tree = [Management.Automation.Language.Parser]::ParseInput($text, [ref] $null, [ref] $null)
    $isInput = {
        $args[0] -is [Management.Automation.Language.VariableExpressionAst] -and
        $args[0].VariablePath.UserPath -eq 'input'
    }
    if ($tree.BeginBlock -or $tree.ProcessBlock) { return 'process' }
    if ($text -match '\$\{?input' -and $tree.Find($isInput, $false)) { 'pipe' } else { 'nothing' }
}

function Invoke-Script([string] $Path, [bool] $Piped) {
    $reader = [IO.StreamReader]::new([Console]::OpenStandardInput(), $utf8, $false)
    [Console]::SetIn($reader)
    $shell = [powershell]::Create($runspace)
    $command = [Management.Automation.Runspaces.Command]::new($Path, $false, $true)
    $command.MergeMyResults('Error', 'Output')
    $null = $shell.Commands.AddCommand($command)
    $null = $shell.AddCommand('Out-Default')
    try {
        if ($Piped) {
            $lines = [Collections.Generic.List[string]]::new()
            while ($null -ne ($line = $reader.ReadLine())) { $lines.Add($line) }
            $null = $shell.Invoke($lines)
        }
        else { $null = $shell.Invoke() }
        if ($runspace.SessionStateProxy.GetVariable('LASTEXITCODE')) { '1' } else { '0' }
    }
    catch { '1' }
    finally {
        $shell.Dispose()
        $reader.Dispose()
        $runspace.ResetRunspaceState()
        $null = $runspace.SessionStateProxy.Path.SetLocation([wildcardpattern]::Escape($folder))
    }
}

$needs = [Collections.Generic.Dictionary[string, string]]::new()
$clean = Get-ProcessState
$status = '0'
while ($true) {
    $reply = $utf8.GetBytes("$Marker$status`n")
    $replies.Write($reply, 0, $reply.Length)
    if ($null -eq ($path = $requests.ReadLine())) { break }

    if (-not $needs.ContainsKey($path)) { $needs[$path] = Get-Needs $path }
    $status = if ($needs[$path] -eq 'process') { '?' }
    else { Invoke-Script $path ($needs[$path] -eq 'pipe') }
    if (-not $clean.Equals((Get-ProcessState))) { break }
}
