// The stand-ins for PowerShell remoting, which needs WS-Man.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Remoting;

namespace SimulatedNetwork;

public class PSSession : RemoteSession
{
    internal static readonly List<PSSession> Open = new();

    // This holds the variables and functions that the session's blocks have made.
    internal PSModuleInfo Scope;

    internal PSSession(string computerName) => (ComputerName, Name) = (computerName, $"Runspace{Id}");

    public string State => Open.Contains(this) ? "Opened" : "Closed";
    public string Availability => Open.Contains(this) ? "Available" : "None";
    public string ConfigurationName => "Microsoft.PowerShell";

    public override string ToString() => $"[PSSession]{Name}";
}

public abstract class RemotingCommand : StandIn
{
    [Parameter] public SwitchParameter UseSSL, EnableNetworkAccess;
    [Parameter] public object Credential, Authentication, CertificateThumbprint, ConfigurationName, ApplicationName;
    [Parameter] public object Port, SessionOption, ThrottleLimit, ConnectionUri, HostName, VMName;

    // Yields a session for each computer that answers, and writes an error for each of the others.
    protected IEnumerable<PSSession> Connect(string[] computers, string failureId)
    {
        Refuse("ConnectionUri", "HostName", "VMName");
        if (RemoteShell.IsRunning) throw SimulationException.Lacks("Remoting from inside a remote block");
        foreach (string name in computers)
        {
            var answer = new Computer(name).Reach(Protocol.Wsman);
            string cause = answer switch { Reachability.Denied => "AccessDenied", Reachability.UnknownName => "ComputerNotFound", _ => "WinRMOperationTimeout" };
            if (answer == Reachability.Reached)
                yield return new PSSession(name);
            else
                FailOn(name, new ErrorRecord(new PSRemotingTransportException(
                        $"Connecting to remote server {name} failed with the following error message : {Computer.WinRMMessage(answer)}"),
                    $"{cause},{failureId}", ErrorCategory.OpenError, name));
        }
    }
}

[Cmdlet("New", "PSSession")]
public class NewPSSession : RemotingCommand
{
    [Parameter(Position = 0, ValueFromPipeline = true, ValueFromPipelineByPropertyName = true), Alias("Cn"), ValidateNotNullOrEmpty]
    public string[] ComputerName;
    [Parameter] public string[] Name;

    protected override void ProcessRecord()
    {
        string[] computers = ComputerName ?? ["localhost"];
        foreach (var session in Connect(computers, "PSSessionOpenFailed"))
        {
            session.Name = Name?.ElementAtOrDefault(Array.IndexOf(computers, session.ComputerName)) ?? session.Name;
            PSSession.Open.Add(session);
            WriteObject(session);
        }
    }
}

[Cmdlet("Get", "PSSession")]
public class GetPSSession : SessionPicker
{
    protected override void ProcessRecord() => WriteObject(Pick(PSSession.Open), enumerateCollection: true);
}

[Cmdlet("Remove", "PSSession", DefaultParameterSetName = "Session", SupportsShouldProcess = true)]
public class RemovePSSession : SessionPicker
{
    [Parameter(ParameterSetName = "Session", Position = 0, ValueFromPipeline = true), ValidateNotNull]
    public PSSession[] Session;

    protected override void ProcessRecord()
    {
        foreach (var session in Session?.ToList() ?? Pick(PSSession.Open))
            if (ShouldProcess(session.ComputerName, "Remove")) PSSession.Open.Remove(session);
    }
}

[Cmdlet("Invoke", "Command", DefaultParameterSetName = "Local")]
public class InvokeCommandStandIn : RemotingCommand
{
    [Parameter(ParameterSetName = "Computer", Position = 0, Mandatory = true), Alias("Cn")] public string[] ComputerName;
    [Parameter(ParameterSetName = "Session", Position = 0, Mandatory = true)] public PSSession[] Session;
    [Parameter(ParameterSetName = "Local", Position = 0)]
    [Parameter(ParameterSetName = "Computer", Position = 1)]
    [Parameter(ParameterSetName = "Session", Position = 1)]
    [Alias("Command"), ValidateNotNull]
    public ScriptBlock ScriptBlock;
    [Parameter, Alias("PSPath")] public string FilePath;
    [Parameter, Alias("Args")] public object[] ArgumentList;
    [Parameter(ValueFromPipeline = true)] public PSObject InputObject;
    [Parameter, Alias("HCN")] public SwitchParameter HideComputerName;
    [Parameter] public SwitchParameter NoNewScope, AsJob, InDisconnectedSession;
    [Parameter] public string JobName;

    List<object> input;

    protected override void ProcessRecord()
    {
        if (InputObject != null) (input ??= new()).Add(InputObject);
    }

    protected override void EndProcessing()
    {
        Refuse("AsJob", "JobName", "InDisconnectedSession", "ConnectionUri", "HostName", "VMName");
        if (ScriptBlock == null && (FilePath == null || ParameterSetName == "Local"))
            Stop(new ArgumentException("Give a -ScriptBlock."), "MissingMandatoryParameter", ErrorCategory.InvalidArgument, null);
        if (ParameterSetName == "Local")
        {
            WriteObject(InvokeCommand.InvokeScript(!NoNewScope, ScriptBlock, input, ArgumentList ?? []), enumerateCollection: true);
            return;
        }
        var block = RemoteBlock.Of(ScriptBlock?.ToString() ?? File.ReadAllText(GetUnresolvedProviderPathFromPSPath(FilePath)));
        object[] usings = Array.ConvertAll(block.Usings, ValueOf);
        foreach (var session in Session ?? Connect(ComputerName, "PSSessionStateBroken"))
        {
            if (Session != null && !PSSession.Open.Contains(session))
                Fail(new InvalidOperationException($"Because the session {session.Name} is closed, you cannot run a command in it."),
                    "InvokeCommandCommandInvalidSessionState", ErrorCategory.InvalidOperation, session);
            else
                RemoteShell.Run(Host, session, block, usings, ArgumentList ?? [], input).ForEach(item => WriteReceived(session, item));
        }
    }

    // Returns the value of the caller's variable for `$using:name`.
    object ValueOf(string name)
    {
        if (!name.Contains(':') && SessionState.PSVariable.Get(name) == null)
            Stop(new InvalidOperationException(
                    $"The value of the using variable '$using:{name}' cannot be retrieved because it has not been set in the local session."),
                "UsingVariableIsUndefined", ErrorCategory.InvalidOperation, name);
        return GetVariableValue(name);
    }

    // Writes an object or an error from a remote block, marked with the computer that it came from.
    void WriteReceived(PSSession session, object item)
    {
        if (item is ErrorRecord error)
        {
            FailOn(session.ComputerName, error);
            return;
        }
        var received = item == null ? null : RemoteShell.Received((PSObject)item);
        received?.Properties.Add(new PSNoteProperty("PSComputerName", session.ComputerName));
        received?.Properties.Add(new PSNoteProperty("RunspaceId", session.InstanceId));
        received?.Properties.Add(new PSNoteProperty("PSShowComputerName", !HideComputerName));
        WriteObject(received);
    }
}
