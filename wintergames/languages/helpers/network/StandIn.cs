// What the stand-in commands share: their errors, and the objects that they return.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Remoting;
using System.Management.Automation.Runspaces;

namespace SimulatedNetwork;

// A stand-in declares the real command's parameters, and ignores those that change nothing here.
public abstract class StandIn : PSCmdlet
{
    // Throws if any of these parameters was given.
    protected void Refuse(params string[] parameters)
    {
        if (parameters.FirstOrDefault(MyInvocation.BoundParameters.ContainsKey) is string given)
            throw SimulationException.Lacks($"{MyInvocation.MyCommand.Name} -{given}");
    }

    // Writes a non-terminating error, after which the command goes on.
    protected void Fail(Exception error, string id, ErrorCategory category, object target) =>
        WriteError(new ErrorRecord(error, id, category, target));

    // Writes an error whose OriginInfo names the computer, as those of CIM and remoting do.
    protected void FailOn(string computer, ErrorRecord error) =>
        WriteError(new RemotingErrorRecord(error, new OriginInfo(computer, Guid.Empty)));

    // Ends the command with a terminating error.
    protected void Stop(Exception error, string id, ErrorCategory category, object target) =>
        ThrowTerminatingError(new ErrorRecord(error, id, category, target));
}

// The properties of one object, whose names match in any letter case.
class Row() : Dictionary<string, object>(StringComparer.OrdinalIgnoreCase)
{
    public string Text(string name) => this.GetValueOrDefault(name)?.ToString();

    // Returns the row as a PowerShell object that claims to be of the type `typeName`.
    public PSObject ToObject(string typeName)
    {
        var made = new PSObject();
        foreach (var (name, value) in this) made.Properties.Add(new PSNoteProperty(name, value));
        // A person at the prompt is shown the properties that have values. The real type's view might hide them.
        made.Showing(Keys.Where(name => this[name] != null && !name.StartsWith("__")));
        // The name comes last, since PowerShell gives some types members that would be in the way.
        made.TypeNames.Insert(0, Network.IsInteractive ? "Simulated." + typeName : typeName);
        return made;
    }
}

static class Objects
{
    // Chooses the properties that the interactive prompt displays for the object.
    public static PSObject Showing(this PSObject shown, IEnumerable<string> properties)
    {
        if (Network.IsInteractive)
            shown.Members.Add(new PSMemberSet("PSStandardMembers", [new PSPropertySet("DefaultDisplayPropertySet", properties)]));
        return shown;
    }

    // Gives the object these static methods of a class. Each takes the object as its first parameter.
    public static PSObject WithMethods(this PSObject target, Type owner, params string[] names)
    {
        foreach (string name in names) target.Methods.Add(new PSCodeMethod(name, owner.GetMethods().First(m => m.Name == name)));
        return target;
    }
}

// What a CimSession and a PSSession share.
public abstract class RemoteSession
{
    internal static int LastId;

    public int Id { get; } = ++LastId;
    public string Name { get; internal set; }
    public Guid InstanceId { get; } = Guid.NewGuid();
    public string ComputerName { get; internal set; }
}

// A command that picks open sessions by their ids, names or computers. With none given, it picks all.
public abstract class SessionPicker : StandIn
{
    [Parameter(ParameterSetName = "Id", Position = 0)] public int[] Id;
    [Parameter] public Guid[] InstanceId;
    [Parameter] public string[] Name;
    [Parameter, Alias("CN", "ServerName")] public string[] ComputerName;

    protected List<T> Pick<T>(List<T> open) where T : RemoteSession => open.FindAll(session =>
        Id?.Contains(session.Id) != false && InstanceId?.Contains(session.InstanceId) != false
        && Name?.Any(session.Name.IsLike) != false && ComputerName?.Any(session.ComputerName.IsLike) != false);
}
