# Monitoring Support: each step looks first, changes only what is wrong, and says what it found.

# Never report a step as done after it has failed.
$ErrorActionPreference = 'Stop'

function ConvertTo-Configuration([pscustomobject] $Row) {
    $items = foreach ($item in 'CPU', 'RAM', 'Disk', 'Network') {
        if ($Row.$item) { "<Monitor$item>$($Row.$item -eq 'TRUE')</Monitor$item>" }
    }
    [xml] @"
<?xml version="1.0" encoding="utf-8"?>
<DRSmonitoring xmlns="http://schemas.drsmonitoring.org/metadata/2013/11">
  <Server Name="$($Row.Server)" IPAddress="$($Row.IP)" />
  <Monitoring>$items</Monitoring>
</DRSmonitoring>
"@
}

# Spells an element in one fixed way, so that the same XML always gives the same text.
function Format-Element([Xml.XmlElement] $Element) {
    $attributes = $Element.Attributes.OuterXml | Sort-Object -CaseSensitive
    $text = "$($Element.SelectNodes('text()').Value)".Trim()
    $children = foreach ($child in $Element.SelectNodes('*')) { Format-Element $child }
    "<$($Element.LocalName) $attributes>$text$children</>"
}

function Test-SameXml([string] $FirstPath, [string] $SecondPath) {
    $first, $second = foreach ($path in $FirstPath, $SecondPath) {
        Format-Element ([xml] (Get-Content -LiteralPath $path -Raw)).DocumentElement
    }
    # Even -ceq compares by culture, and takes some different texts for the same.
    $first.Equals($second)
}

function Enable-MonitoringValue([string] $ServerPath) {
    $key = "$ServerPath/registry/DRSmonitoring"
    $value = "$key/Monitoring"
    $keyExisted = Test-Path -LiteralPath $key
    if ((Test-Path -LiteralPath $value) -and '1' -eq (Get-Content -LiteralPath $value)) {
        return 'correct'
    }
    $null = New-Item -Path $key -ItemType Directory -Force
    Set-Content -LiteralPath $value -Value '1'
    $keyExisted ? 'corrected' : 'created'
}

function Copy-Configuration([string] $Source, [string] $ServerPath) {
    $folder = "$ServerPath/drsmonitoring"
    $target = "$folder/DRSconfig.xml"
    $fileExisted = Test-Path -LiteralPath $target
    if ($fileExisted -and (Test-SameXml $Source $target)) { return 'unchanged' }
    $null = New-Item -Path $folder -ItemType Directory -Force
    Copy-Item -LiteralPath $Source -Destination $target
    $fileExisted ? 'replaced' : 'installed'
}

function Install-Monitoring {
    <#
    .SYNOPSIS
    Rolls out the monitoring configuration, and reports what it found. It is safe to run twice.
    .PARAMETER Row
    A server's settings, with the properties Server, IP, CPU, RAM, Disk and Network.
    .EXAMPLE
    Import-Csv servers.csv | Install-Monitoring | Where-Object Config -ne unchanged
    #>
    [CmdletBinding()]
    param([Parameter(Mandatory, ValueFromPipeline)] [pscustomobject] $Row)

    begin { $localFolder = New-Item -Path monitoringfiles -ItemType Directory -Force }
    process {
        # Save needs a full path, because .NET does not follow PowerShell's current location.
        $localCopy = Join-Path $localFolder.FullName "$($Row.Server).xml"
        (ConvertTo-Configuration $Row).Save($localCopy)

        $serverPath = "servers/$($Row.Server)"
        $reachable = Test-Path -LiteralPath $serverPath -PathType Container
        [pscustomobject] @{
            Server   = $Row.Server
            Registry = $reachable ? (Enable-MonitoringValue $serverPath) : 'unreachable'
            Config   = $reachable ? (Copy-Configuration $localCopy $serverPath) : 'unreachable'
        }
    }
}

$input | ConvertFrom-Csv | Install-Monitoring | ConvertTo-Csv -UseQuotes Never
