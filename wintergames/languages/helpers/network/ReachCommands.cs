// The stand-ins that find out whether a computer is there. None of them waits.

using System;
using System.ComponentModel;
using System.Linq;
using System.Management.Automation;
using System.Net;
using System.Net.NetworkInformation;

namespace SimulatedNetwork;

// Scripts for Windows PowerShell and for version 7 read different properties, so a reply has both sets.
[Cmdlet("Test", "Connection")]
public class TestConnection : StandIn
{
    [Parameter(Position = 0, Mandatory = true, ValueFromPipeline = true, ValueFromPipelineByPropertyName = true)]
    [Alias("ComputerName", "CN", "IPAddress", "__SERVER", "Server", "Destination")]
    public string[] TargetName;
    [Parameter, ValidateRange(1, int.MaxValue)] public int Count = 4;
    [Parameter, Alias("Size", "Bytes", "BS")] public int BufferSize = 32;
    [Parameter, Alias("Ttl", "TimeToLive", "Hops")] public int MaxHops;
    [Parameter] public int Delay, TimeoutSeconds, ThrottleLimit, TcpPort;
    [Parameter] public SwitchParameter Quiet, Ping, IPv4, DontFragment, ResolveDestination;
    [Parameter] public SwitchParameter AsJob, IPv6, Repeat, Traceroute, MtuSize, Detailed;
    [Parameter] public object Source, Credential;

    protected override void ProcessRecord()
    {
        Refuse("AsJob", "IPv6", "Repeat", "Traceroute", "MtuSize", "Detailed", "Source");
        Protocol? protocol = TcpPort switch
        {
            0 => null, 135 => Protocol.Dcom, 5985 or 5986 => Protocol.Wsman,
            _ => throw SimulationException.Lacks($"The port {TcpPort}"),
        };
        foreach (string name in TargetName)
        {
            var computer = new Computer(name);
            var answer = computer.Reach(protocol);
            if (Quiet || protocol != null)
                WriteObject(answer is Reachability.Reached or Reachability.Denied);
            else if (answer == Reachability.Reached)
                WriteObject(Enumerable.Range(1, Count).Select(number => Reply(name, computer, number)), enumerateCollection: true);
            else
                Fail(new PingException($"Testing connection to computer '{name}' failed: "
                        + (answer == Reachability.UnknownName ? "Cannot resolve the target name." : "The request timed out.")),
                    "TestConnectionException", ErrorCategory.ResourceUnavailable, name);
        }
    }

    PSObject Reply(string name, Computer computer, int number) => new Row
    {
        ["Ping"] = (uint)number, ["Source"] = Computer.Current, ["Destination"] = name,
        ["Address"] = IPAddress.Parse(computer.Address), ["DisplayAddress"] = computer.Address,
        ["Latency"] = 1L, ["BufferSize"] = BufferSize, ["Status"] = IPStatus.Success,
        ["IPV4Address"] = IPAddress.Parse(computer.Address), ["ProtocolAddress"] = computer.Address,
        ["StatusCode"] = 0u, ["ResponseTime"] = 1u,
    }.ToObject("Microsoft.PowerShell.Commands.TestConnectionCommand+PingStatus");
}

[Cmdlet("Test", "WSMan")]
public class TestWSMan : StandIn
{
    [Parameter(Position = 0, ValueFromPipeline = true), Alias("cn")] public string ComputerName;
    [Parameter, Alias("auth", "am")] public string Authentication;
    [Parameter, Alias("cred", "c")] public object Credential;
    [Parameter] public SwitchParameter UseSSL;
    [Parameter] public object Port, ApplicationName, CertificateThumbprint;

    protected override void ProcessRecord()
    {
        var answer = new Computer(ComputerName).Reach(Protocol.Wsman);
        // An anonymous request gets its answer even from a computer that refuses the user.
        bool isAnonymous = Authentication == null || Authentication.Is("None");
        if (answer == Reachability.Reached || answer == Reachability.Denied && isAnonymous)
            WriteObject(new Row
            {
                ["wsmid"] = "http://schemas.dmtf.org/wbem/wsman/identity/1/wsmanidentity.xsd",
                ["ProtocolVersion"] = "http://schemas.dmtf.org/wbem/wsman/1/wsman.xsd",
                ["ProductVendor"] = "Microsoft Corporation",
                ["ProductVersion"] = $"OS: {(isAnonymous ? "0.0.0" : "6.3.9600")} SP: 0.0 Stack: 3.0",
            }.ToObject("WSMan.IdentifyResponse"));
        else
            Fail(new InvalidOperationException(Computer.WinRMMessage(answer)), "WsManError", ErrorCategory.InvalidOperation, ComputerName);
    }
}

[Cmdlet("Resolve", "DnsName")]
public class ResolveDnsName : StandIn
{
    const int NameError = 9003;

    [Parameter(Position = 0, Mandatory = true, ValueFromPipeline = true, ValueFromPipelineByPropertyName = true)] public string Name;
    [Parameter(Position = 1, ValueFromPipelineByPropertyName = true)] public string Type = "A_AAAA";
    [Parameter] public string[] Server;
    [Parameter] public SwitchParameter DnsOnly, CacheOnly, NoHostsFile, NoRecursion, QuickTimeout, TcpOnly, LlmnrFallback, NetbiosFallback;

    protected override void ProcessRecord()
    {
        if (!new[] { "A_AAAA", "A", "PTR", "ANY", "ALL" }.Any(Type.Is)) throw SimulationException.Lacks($"A DNS record of type {Type}");
        var computer = new Computer(Name);
        if (!computer.Exists)
        {
            Fail(new Win32Exception(NameError, $"{Name} : DNS name does not exist"),
                "DNS_ERROR_RCODE_NAME_ERROR", ErrorCategory.ResourceUnavailable, Name);
            return;
        }
        var record = Name == computer.Address
            ? new Row { ["Name"] = string.Join(".", Enumerable.Reverse(Name.Split('.'))) + ".in-addr.arpa", ["Type"] = "PTR", ["NameHost"] = computer.FullName }
            : new Row { ["Name"] = computer.FullName, ["Type"] = "A", ["IPAddress"] = computer.Address, ["IP4Address"] = computer.Address };
        (record["TTL"], record["Section"]) = (1200u, "Answer");
        WriteObject(record.ToObject($"Microsoft.DnsClient.Commands.DnsRecord_{record["Type"]}"));
    }
}
