# Covering Your Assets: get both of a server's replies first, and then join them in one object.

function Read-Reply([string] $LiteralPath) {
    $reply = @{}
    # Without -ErrorAction Stop, a missing file would never reach the caller's catch block.
    foreach ($line in Get-Content -LiteralPath $LiteralPath -ErrorAction Stop) {
        $key, $value = ($line -split ':', 2).Trim(' ')
        $reply[$key] = $value
    }
    $reply
}

function Get-Asset {
    <#
    .SYNOPSIS
    Gets the model, processors, memory in gigabytes and serial number of some servers.
    .PARAMETER ErrorLog
    The file that gets the name of each server that cannot be reached.
    .EXAMPLE
    Get-Content servers.txt | Get-Asset | Sort-Object PhysicalRAM | Format-Table
    #>
    [CmdletBinding()]
    param(
        [Parameter(Mandatory, ValueFromPipeline)] [string] $ComputerName,
        [string] $ErrorLog = 'Errors.txt'
    )
    process {
        try {
            $system = Read-Reply "computers/$ComputerName/system.txt"
            $bios = Read-Reply "computers/$ComputerName/bios.txt"
        }
        catch {
            Write-Verbose "Cannot reach ${ComputerName}: $_"
            Add-Content -LiteralPath $ErrorLog -Value $ComputerName
            return  # In a process block, this goes on to the next server.
        }
        $gigabytes = [decimal] $system.TotalPhysicalMemory / 1GB
        [pscustomobject] @{
            ComputerName = $ComputerName
            Model        = $system.Model
            Manufacturer = $system.Manufacturer
            LogicalProcs = [long] $system.NumberOfLogicalProcessors
            PhysicalRAM  = [math]::Round($gigabytes, [MidpointRounding]::AwayFromZero)
            BIOSSerial   = $bios.SerialNumber
        }
    }
}

# ConvertTo-Csv would write no header if there were no rows.
'ComputerName,Model,Manufacturer,LogicalProcs,PhysicalRAM,BIOSSerial'
$input | Get-Asset | ConvertTo-Csv -NoHeader -UseQuotes AsNeeded
