function Get-Memory {
    [CmdletBinding()]
    param([Parameter(Mandatory, ValueFromPipeline)] [string[]] $ComputerName)

    process {
        foreach ($computer in $ComputerName) {
            try {
                $system = Get-CimInstance -ComputerName $computer -ClassName Win32_ComputerSystem -ErrorAction Stop
                [pscustomobject] @{
                    ComputerName = $computer
                    MemoryGB     = [math]::Floor($system.TotalPhysicalMemory / 1GB)
                }
            }
            catch {
                Write-Warning "Cannot reach ${computer}: $_"
            }
        }
    }
}
