// The stand-ins for CIM, which asks over WS-Man unless a session says DCOM.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;

namespace SimulatedNetwork;

public class CimSession : RemoteSession
{
    internal static readonly List<CimSession> Open = new();
    internal Protocol Transport = SimulatedNetwork.Protocol.Wsman;

    // This lets a computer's name stand for a session, as with the real commands.
    public CimSession(string computerName) => (ComputerName, Name) = (computerName, $"CimSession{Id}");

    public string Protocol => Transport.ToString().ToUpperInvariant();

    public static CimSession Create(string computerName) => new(computerName ?? "localhost");
    public bool TestConnection() => Failure() == null;
    public void Close() => Open.Remove(this);
    public void Dispose() => Close();
    public override string ToString() => $"CimSession: {ComputerName}";

    // Returns the error of connecting, or null if the computer answers.
    internal ErrorRecord Failure() => (new Computer(ComputerName).Reach(Transport), Transport) switch
    {
        (Reachability.Reached, _) => null,
        (Reachability.Denied, _) => Error("Access is denied.", "0x80070005", ErrorCategory.PermissionDenied),
        (_, SimulatedNetwork.Protocol.Dcom) => Error("The RPC server is unavailable.", "0x800706ba", ErrorCategory.NotSpecified),
        (Reachability.UnknownName, _) => Error(Computer.WinRMMessage(Reachability.UnknownName), "0x803381b9", ErrorCategory.ConnectionError),
        _ => Error(Computer.WinRMMessage(Reachability.Silent), "0x80338126", ErrorCategory.ConnectionError),
    };

    // The exception's assembly ships with PowerShell, but not among those that code is compiled against.
    internal ErrorRecord Error(string message, string code, ErrorCategory category) => new(
        (Exception)Activator.CreateInstance(
            Type.GetType("Microsoft.Management.Infrastructure.CimException, Microsoft.Management.Infrastructure"), message),
        $"HRESULT {code}", category, ComputerName);
}

public record CimSessionOptions(Protocol Protocol);

[Cmdlet("New", "CimSessionOption")]
public class NewCimSessionOption : StandIn
{
    [Parameter(Position = 0, ValueFromPipelineByPropertyName = true)] public Protocol Protocol;
    [Parameter] public SwitchParameter UseSsl, SkipCACheck, SkipCNCheck, SkipRevocationCheck, NoEncryption, EncodePortInServicePrincipalName;
    [Parameter] public SwitchParameter PacketIntegrity, PacketPrivacy;
    [Parameter] public object Impersonation, Culture, UICulture, Encoding, HttpPrefix, MaxEnvelopeSizeKB;
    [Parameter] public object ProxyType, ProxyAuthentication, ProxyCertificateThumbprint, ProxyCredential;

    protected override void ProcessRecord()
    {
        bool isDcom = Protocol == Protocol.Dcom || PacketIntegrity || PacketPrivacy || Impersonation != null;
        WriteObject(new CimSessionOptions(isDcom ? Protocol.Dcom : Protocol.Wsman));
    }
}

[Cmdlet("New", "CimSession")]
public class NewCimSession : StandIn
{
    [Parameter(Position = 0, ValueFromPipelineByPropertyName = true), Alias("CN", "ServerName"), ValidateNotNullOrEmpty]
    public string[] ComputerName;
    [Parameter(Position = 1)] public object Credential;
    [Parameter(ValueFromPipelineByPropertyName = true)] public string Name;
    [Parameter(ValueFromPipelineByPropertyName = true)] public CimSessionOptions SessionOption;
    [Parameter] public SwitchParameter SkipTestConnection;
    [Parameter, Alias("OT")] public uint OperationTimeoutSec;
    [Parameter] public object Authentication, CertificateThumbprint, Port;

    protected override void ProcessRecord()
    {
        foreach (string computer in ComputerName ?? ["localhost"])
        {
            var session = new CimSession(computer);
            session.Transport = SessionOption?.Protocol ?? (ComputerName == null ? Protocol.Dcom : Protocol.Wsman);
            session.Name = Name ?? session.Name;
            if (!SkipTestConnection && session.Failure() is ErrorRecord failure)
            {
                FailOn(computer, failure);
                continue;
            }
            CimSession.Open.Add(session);
            WriteObject(session);
        }
    }
}

[Cmdlet("Get", "CimSession")]
public class GetCimSession : SessionPicker
{
    protected override void ProcessRecord() => WriteObject(Pick(CimSession.Open), enumerateCollection: true);
}

[Cmdlet("Remove", "CimSession", DefaultParameterSetName = "Session", SupportsShouldProcess = true)]
public class RemoveCimSession : SessionPicker
{
    [Parameter(ParameterSetName = "Session", Position = 0, ValueFromPipeline = true), ValidateNotNull]
    public CimSession[] CimSession;

    protected override void ProcessRecord()
    {
        foreach (var session in CimSession?.ToList() ?? Pick(SimulatedNetwork.CimSession.Open))
            if (ShouldProcess(session.ToString())) session.Close();
    }
}

[Cmdlet("Get", "CimInstance", DefaultParameterSetName = "Computer")]
public class GetCimInstance : StandIn
{
    [Parameter(Position = 0, ValueFromPipelineByPropertyName = true)] public string ClassName;
    [Parameter(ParameterSetName = "Computer", ValueFromPipelineByPropertyName = true), Alias("CN", "ServerName")]
    public string[] ComputerName;
    [Parameter(ParameterSetName = "Session", Mandatory = true, ValueFromPipeline = true)] public CimSession[] CimSession;
    [Parameter(ValueFromPipelineByPropertyName = true)] public string Filter, Query, Namespace;
    [Parameter, Alias("SelectProperties")] public string[] Property;
    [Parameter, Alias("OT")] public uint OperationTimeoutSec;
    [Parameter] public SwitchParameter KeyOnly, Shallow;
    [Parameter] public object QueryDialect, InputObject, ResourceUri;

    protected override void ProcessRecord()
    {
        Refuse("InputObject", "ResourceUri");
        if ((ClassName == null) == (Query == null))
            Stop(new ArgumentException("Give either -ClassName or -Query."), "AmbiguousParameterSet", ErrorCategory.InvalidArgument, null);
        string query = Query ?? Wql.Query(ClassName, KeyOnly ? ["__PATH"] : Property, Filter);
        foreach (var session in CimSession ?? (ComputerName ?? [null]).Select(name => new CimSession(name)))
        {
            if (session.Failure() is ErrorRecord failure)
            {
                FailOn(session.ComputerName, failure);
                continue;
            }
            try
            {
                var (name, rows) = Wql.Run(new Computer(session.ComputerName), Namespace, query);
                foreach (var row in rows)
                {
                    row["PSComputerName"] = session.ComputerName;
                    WriteObject(row.ToObject($"Microsoft.Management.Infrastructure.CimInstance#root/cimv2/{name}"));
                }
            }
            catch (FormatException error)
            {
                FailOn(session.ComputerName, session.Error($"Invalid query: {error.Message}.", "0x80041017", ErrorCategory.InvalidArgument));
            }
        }
    }
}
