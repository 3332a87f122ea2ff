"""The stand-in commands of the simulated network. One PowerShell runs every snippet."""

import json

import pytest

from wintergames.catalog.case import Case, File
from wintergames.catalog.event import load_event
from wintergames.languages.program import user_program

SERVICES = """Name,DisplayName,State,StartMode
Snow,"Snow, Ice",Stopped,Auto
Rink,Rink Timer,Running,Auto
Sled,Sled Sync,Stopped,Disabled
"""
FILES = {
    "computers/web1/Win32_LogicalDisk.csv": (
        "DeviceID,DriveType,Size,FreeSpace\r\nC:,3,100,9\r\nD:,5,,\r\nE:,3,17592186044416,50"
    ),
    "computers/web1/Win32_OperatingSystem.json": '{"LastBootUpTime": "2014-01-16T08:30:00"}',
    "computers/web1/Win32_QuickFixEngineering.csv": (
        "HotFixID,Description,InstalledOn\nKB1,Update,2014-01-15\nKB2,Security Update,2014-01-16\n"
    ),
    "computers/web1/Acme_Fan.json": '[{"Speed": 900, "Tags": ["a"]}, {"Speed": 1000}]',
    "computers/web1/Win32_Service.csv": SERVICES,
    "computers/web2/Win32_Service.csv": SERVICES,
    "computers/web3/Win32_Service.csv": SERVICES,
    "computers/admin1/Win32_BIOS.csv": "SerialNumber\n007\n",
    "computers/old1/state.txt": "no-wsman\n",
    "computers/core1/state.txt": "no-dcom no-ping\n",
    "computers/db1/state.txt": "down\n",
    "computers/vault1/state.txt": "denied\n",
    "computers/bad1/state.txt": "asleep\n",
    "computers/bad2/Win32_LogicalDisk.csv": "DeviceID,Size\nC:,1\nD:,big\n",
    "computers/bad2/Win32_BIOS.csv": "SerialNumber\n1,2\n",
    "computers/bad2/Win32_Processor.json": "{\n[",
    "directory/users.csv": (
        "SamAccountName,OU,Enabled,LastLogonDate,EmailAddress\n"
        "user1,Staff,True,2014-01-20,user1@corp.invalid\nuser2,,False,2013-01-20,\ntemp1,,True,,\n"
    ),
    "directory/computers.csv": (
        "Name,SamAccountName,OperatingSystem,ManagedBy\nweb1,,Windows Server,user1\n,db1,,\n"
    ),
    "directory/groups.csv": "Name\nKeep\nInner\n",
    "directory/members.csv": "Group,Member\nKeep,user1\nKeep,Inner\nInner,Keep\nInner,temp1\n",
}
DISKS = "Get-CimInstance Win32_LogicalDisk -ComputerName web1"
MAIL = "Send-MailMessage -From a@corp.invalid -To 'Team <B@corp.invalid>' -Subject Hi"

# Each snippet's output is joined by spaces. An error shows as "error:" or "threw:" and its text,
# and `…` at the end of the expected text stands for any rest.
SNIPPETS = {
    # CIM and WMI
    f"({DISKS})[2].Size | % {{ $_.GetType().Name; $_ }}": "UInt64 17592186044416",
    f"({DISKS})[0] | % {{ $_.PSComputerName; $_.SystemName; $null -eq $_.VolumeName }}": (
        "web1 web1 True"
    ),
    f"({DISKS} -Filter 'drivetype=3 and not (FreeSpace > 10 or Size = 0)').DeviceID": "C:",
    f"""({DISKS} -Filter "DriveType='3' AND DeviceID LIKE '[d-e]_'").DeviceID""": "E:",
    f"({DISKS} -Filter 'Size IS NULL').DeviceID; ({DISKS} -Filter 'Size != NULL').Count": "D: 2",
    f"({DISKS} -Property Size)[0] | % {{ $_.Size; $null -eq $_.FreeSpace }}": "100 True",
    f"""{DISKS} -Filter "DeviceID LIKE '[z-a]'" """: "error: Invalid query…",
    f"{DISKS} -Filter 'DriveType -eq 3'": "error: Invalid query…",
    f"{DISKS} -Filter 'Sise > 3'": "error: Invalid query: Win32_LogicalDisk has no property Sise.",
    f"{DISKS} -Namespace root/wmi": "threw: The namespace root/wmi is not simulated.",
    "(gcim -Query 'select * from acme_fan where Speed > 950' -CN WEB1.corp.invalid).Speed": "1000",
    "(gcim Win32_OperatingSystem -CN web1).LastBootUpTime.ToString('s')": "2014-01-16T08:30:00",
    "'.', 'localhost', $env:COMPUTERNAME | % { (gcim Win32_BIOS -CN $_).SerialNumber }": (
        "007 007 007"
    ),
    "(Get-ADComputer web1 | select @{n='CN'; e='Name'} | gcim Win32_ComputerSystem).Name": "web1",
    "gcim Win32_Share -CN web2": "threw: The class Win32_Share is not simulated on web2…",
    "(gcim Win32_ComputerSystem -CN db1, web1, typo -EA 0 -EV e).Name;"
    " $e.OriginInfo.PSComputerName": "web1 db1 typo",
    "try { gcim Win32_BIOS -CN vault1 -EA Stop }"
    " catch [Microsoft.Management.Infrastructure.CimException] { $_.Exception.Message }": (
        "Access is denied."
    ),
    "New-CimSession old1": "error: WinRM cannot complete the operation…",
    "[CimSession] $s = New-CimSession old1 -SessionOption (New-CimSessionOption -Protocol Dcom);"
    " $s.Protocol; ($s | gcim Win32_ComputerSystem).Name; Get-CimSession | Remove-CimSession;"
    " @(Get-CimSession).Count": "DCOM old1 0",
    "$os = gwmi Win32_OperatingSystem -Computer web1; $os.__SERVER; $os.LastBootUpTime;"
    " $os.ConvertToDateTime($os.LastBootUpTime).Hour;"
    " [Management.ManagementDateTimeConverter]::ToDateTime($os.LastBootUpTime).Day;"
    " ([wmi] '').ConvertToDateTime($os.LastBootUpTime).Minute": (
        "web1 20140116083000.000000+000 8 16 30"
    ),
    "Get-WmiObject Win32_BIOS -ComputerName core1": "error: The RPC server is unavailable…",
    "Get-WmiObject Win32_BIOS -ComputerName vault1": "threw: Access is denied…",
    # Reaching a computer
    "Test-Connection -ComputerName web1, db1, core1, typo -Quiet": "True False False False",
    "(Test-Connection web1 -Count 2).Status": "Success Success",
    "Test-Connection db1": "error: Testing connection to computer 'db1' failed…",
    "Test-Connection core1 -TcpPort 5985": "True",
    "'vault1', 'old1' | % { [bool] (Test-WSMan $_ -EA 0) }": "True False",
    "Test-WSMan vault1 -Authentication Default": "error: Access is denied.",
    "(Resolve-DnsName (Resolve-DnsName db1).IPAddress).NameHost": "db1.corp.invalid",
    "Resolve-DnsName typo": "error: typo : DNS name does not exist",
    "[System.Net.Dns]::GetHostEntry('web1.corp.invalid').HostName": "web1.corp.invalid",
    "(New-Object Net.NetworkInformation.Ping).Send('db1.corp.invalid').Status": "TimedOut",
    # Remoting
    "icm web1, web2 { $env:COMPUTERNAME }; $env:COMPUTERNAME": "web1 web2 admin1",
    "(icm -Cn web1, web2 { gsv Rink }) | % { $_.PSComputerName; $_.Status -eq 'Running' }": (
        "web1 True web2 True"
    ),
    '$a = 1; $h = @{ k = 2 }; icm web1 { param($c) "<$a>$using:a $($using:h.k) $c" } -Args 3': (
        "<>1 2 3"
    ),
    "$p = @{ Name = 'Rink' }; icm web1 { (Get-Service @using:p).Name }": "Rink",
    "icm web1 { $using:unset }": "threw: The value of the using variable…",
    "function f($n) { $n + 1 }; icm web1 ${function:f} -ArgumentList 4": "5",
    "$s = New-PSSession web1, web2; icm $s[0] { $x = 5; function f { 6 } };"
    ' icm $s { "<$x>" }; icm $s[0] { f }; $s | Remove-PSSession; $s.State': (
        "<5> <> 6 Closed Closed"
    ),
    "3, 1 | icm web1 { $input | sort }; 1, 2 | Invoke-Command { $input | % { $_ * 2 } }": "1 3 2 4",
    "icm db1, web1, vault1 { hostname } -EA 0 -EV e; $e.TargetObject": "web1 db1 vault1",
    "icm web1 { 1, 2 | ? { $_ -gt 1 } | % { $_; (gcim CIM_ComputerSystem).Name } }": "2 web1",
    "$s = nsn web1, web2 -Name a, b; Remove-PSSession $s[0].Id; (Get-PSSession).Name;"
    " Remove-PSSession -Name b; @(Get-PSSession).Count": "b 0",
    "icm web1 { 1; throw 'bad' }": "1 error: bad",
    "try { icm web1 { Get-Service Nope } -EA Stop } catch { $_.TargetObject }": "Nope",
    "icm web1 { Remove-Item computers -Recurse }; Test-Path computers": (
        "error: Remove-Item is not simulated in a remote block…"
    ),
    "icm web1 { 1 } -AsJob": "threw: Invoke-Command -AsJob is not simulated.",
    # Services and updates
    "icm web1 { Start-Service Snow -WhatIf; (gsv 'Snow, Ice').Status.ToString() }": "Stopped",
    "icm web2 { Get-Service S* -Exclude Sled | Start-Service; Stop-Service Rink };"
    " (gc computers/web2/Win32_Service.csv)[1, 2]": (
        'Snow,"Snow, Ice",Running,Auto Rink,Rink Timer,Stopped,Auto'
    ),
    "icm web1 { Start-Service Sled }": "error: Service 'Sled Sync (Sled)' cannot be started…",
    "(Set-Service Sled -ComputerName web3 -StartupType Manual -Status Running -PassThru)"
    " | % { $_.StartType; $_.Status -eq [ServiceProcess.ServiceControllerStatus]::Running }": (
        "Manual True"
    ),
    "'AutomaticDelayedStart', 'Automatic' | % { Set-Service Rink -Cn web1 -StartupType $_;"
    """ (gcim Win32_Service -Cn web1 -Filter "Name='Rink'").DelayedAutoStart }""": "True False",
    "1, 2 | % { (gwmi Win32_Service -Cn web3)[0].StartService().ReturnValue }": ("0 10"),
    "(Get-HotFix -ComputerName web1 -Description Sec*) | % { $_.HotFixID; $_.InstalledOn.Day }": (
        "KB2 16"
    ),
    "Get-HotFix KB3 -ComputerName web1": "error: Cannot find the requested hotfix…",
    "Get-HotFix -ComputerName db1": "threw: The RPC server is unavailable…",
    # The directory
    "Import-Module ActiveDirectory; (Get-Module ActiveDirectory).Name": "ActiveDirectory",
    "(Get-ADUser -Filter *).Name": "user1 user2 temp1",
    "$d = [datetime] '2014-01-01'; (Get-ADUser -Filter { LastLogonDate -lt $d }).Name": "user2",
    "$d = [datetime] '2014-01-01'; (Get-ADUser -Filter \"lastLogonTimestamp -gt"
    " $($d.ToFileTime()) -or (Enabled -eq $true -and mail -notlike '*')\").Name": "user1 temp1",
    "(Get-ADUser -LDAP '(&(cn=user*)(!userAccountControl:1.2.840.113556.1.4.803:=2))').Name": (
        "user1"
    ),
    "(Get-ADUser -Filter * -SearchBase 'OU=Staff,DC=corp,DC=invalid').Name": "user1",
    "Get-ADUser -Filter 'Name -match 1'": "threw: Error parsing query…",
    "$null -eq (Get-ADUser user1).mail; (Get-ADUser user1 -Properties mail).mail": (
        "True user1@corp.invalid"
    ),
    "Get-ADUser user1 -Properties Shoe": "threw: One or more properties are invalid…",
    "try { Get-ADUser nobody -EA 0 }"
    " catch [Microsoft.ActiveDirectory.Management.ADIdentityNotFoundException] { 'none' }": "none",
    'Get-ADComputer web1 -Properties * | % { $_.DNSHostName; "$(Get-ADUser $_.ManagedBy)" }': (
        "web1.corp.invalid CN=user1,OU=Staff,DC=corp,DC=invalid"
    ),
    "(Get-ADGroupMember Keep).objectClass; (Get-ADGroup Keep | Get-ADGroupMember -Rec).Name": (
        "user group user1 temp1"
    ),
    "$g = Get-ADGroup Inner; (Get-ADUser -Filter { MemberOf -RecursiveMatch $g }).Name": (
        "user1 temp1"
    ),
    "Disable-ADAccount user1 -WhatIf; Get-ADComputer db1 | Disable-ADAccount;"
    " (Get-ADUser user1).Enabled; (Get-ADComputer -Filter *).Enabled": "True True False",
    # Mail
    f'1, 2 | % {{ {MAIL} -Body "x`r`ny`n" -SmtpServer s }}; (ls outbox).Name | sort Length;'
    " (gc outbox/b@corp.invalid.json | ConvertFrom-Json).Body": (
        "b@corp.invalid.json b@corp.invalid-2.json x y"
    ),
    MAIL: "threw: The email cannot be sent because no SMTP server was specified…",
    # The guards. Each names only what this network makes up.
    "Restart-Computer -ComputerName web1.corp.invalid -WhatIf": (
        "threw: Restart-Computer is not simulated."
    ),
    "Get-ADUser user1 | Set-ADUser -Title x -WhatIf": "threw: Set-ADUser is not simulated.",
    "Set-Alias call Invoke-CimMethod; call": "threw: Invoke-CimMethod is not simulated.",
    "(CimCmdlets\\Get-CimInstance Win32_BIOS).SerialNumber": "007",
    "function Get-ComputerInfo { 'mine' }; Get-ComputerInfo": "mine",
    "try { [adsisearcher] 'x' } catch { \"$_\" -match 'is not simulated' }": "True",
    # Malformed files
    "Test-WSMan bad1": "threw: computers/bad1/state.txt has 'asleep', and takes only…",
    "gcim Win32_LogicalDisk -CN bad2": (
        "threw: computers/bad2/Win32_LogicalDisk.csv, line 3: Size is 'big', which is no UInt64."
    ),
    "gcim Win32_BIOS -CN bad2": "threw: computers/bad2/Win32_BIOS.csv, line 2: it has 2 cells…",
    "gcim Win32_Processor -CN bad2": "threw: computers/bad2/Win32_Processor.json, line 2: it is…",
}
RUNNER = """
$results = foreach ($snippet in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $items = [Collections.Generic.List[string]]::new()
    try {
        & ([scriptblock]::Create($snippet)) 2>&1 | ForEach-Object {
            $isError = $_ -is [Management.Automation.ErrorRecord]
            $items.Add($(if ($isError) { "error: $_" } else { $_ }))
        }
    }
    catch { $items.Add("threw: $_") }
    $items -join ' '
}
[Console]::Out.WriteLine((ConvertTo-Json -Compress $results))
"""


@pytest.fixture
def printed(judge, folder):
    """Return the text that each snippet gives."""
    for name, text in {"README.md": "# A", "event.toml": "[network]", "all.ps1": RUNNER}.items():
        (folder / name).write_text(text, encoding="utf-8")
    runnable = judge.build(load_event(folder, {}), user_program(folder / "all.ps1")).fresh()
    files = {path: File(text.encode()) for path, text in FILES.items()}
    outcome = runnable.run(Case(json.dumps(list(SNIPPETS)), files))
    assert outcome.status == 0, outcome
    return dict(zip(SNIPPETS, json.loads(outcome.stdout.splitlines()[-1]), strict=True))


def test_the_commands_behave_as_the_real_ones_do(printed):
    def matches(text, expected):
        return text.startswith(expected[:-1]) if expected.endswith("…") else text == expected

    wrong = {code: text for code, text in printed.items() if not matches(text, SNIPPETS[code])}
    assert not wrong, "\n".join(f"{code}\n    gave {text}" for code, text in wrong.items())
