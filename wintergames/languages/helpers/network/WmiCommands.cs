// The stand-ins that ask WMI over DCOM: Get-WmiObject and Get-HotFix.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Runtime.InteropServices;

namespace SimulatedNetwork;

// The methods of the objects that Get-WmiObject returns. Those of a service return WMI's codes.
public static class WmiObject
{
    const uint Success = 0, NotActive = 5, AlreadyRunning = 10, Disabled = 14, InvalidParameter = 21;

    // Returns the row as a WMI object, with its system properties and its methods.
    internal static PSObject From(Row row, string className, Computer computer)
    {
        row["__CLASS"] = className;
        row["__SERVER"] = row["PSComputerName"] = computer.Name;
        var made = row.ToObject($@"System.Management.ManagementObject#root\cimv2\{className}")
            .WithMethods(typeof(WmiObject), "ConvertToDateTime", "ConvertFromDateTime");
        return className == "Win32_Service" ? made.WithMethods(typeof(WmiObject), "StartService", "StopService", "ChangeStartMode") : made;
    }

    // Returns the exception of connecting over DCOM, or null if the computer answers.
    internal static Exception Failure(Computer computer) => computer.Reach(Protocol.Dcom) switch
    {
        Reachability.Reached => null,
        Reachability.Denied => new UnauthorizedAccessException("Access is denied. (Exception from HRESULT: 0x80070005 (E_ACCESSDENIED))"),
        _ => new COMException("The RPC server is unavailable. (Exception from HRESULT: 0x800706BA)", unchecked((int)0x800706BA)),
    };

    public static DateTime ConvertToDateTime(PSObject self, string text) => ManagementDateTimeConverter.ToDateTime(text);

    public static string ConvertFromDateTime(PSObject self, DateTime time) => ManagementDateTimeConverter.ToDmtfDateTime(time);

    public static PSObject StartService(PSObject self) => Call(self, service =>
        service.Status == ServiceControllerStatus.Running ? AlreadyRunning
        : service.StartType == ServiceStartMode.Disabled ? Disabled
        : Change(service, "State", "Running"));

    public static PSObject StopService(PSObject self) => Call(self, service =>
        service.Status == ServiceControllerStatus.Stopped ? NotActive : Change(service, "State", "Stopped"));

    public static PSObject ChangeStartMode(PSObject self, string mode) => Call(self, service =>
        Enum.TryParse(mode, ignoreCase: true, out ServiceStartMode parsed)
            ? Change(service, "StartMode", ServiceController.InWmi(parsed)) : InvalidParameter);

    static uint Change(ServiceController service, string property, string value)
    {
        service.Set(property, value);
        return Success;
    }

    // Runs `method` on the service that `self` stands for, and returns its code as WMI does.
    static PSObject Call(PSObject self, Func<ServiceController, uint> method)
    {
        var service = new ServiceController($"{self.Properties["Name"].Value}", $"{self.Properties["__SERVER"].Value}");
        return new Row { ["ReturnValue"] = method(service) }.ToObject(@"System.Management.ManagementBaseObject#\__PARAMETERS");
    }
}

[Cmdlet("Get", "WmiObject")]
public class GetWmiObject : StandIn
{
    [Parameter(Position = 0), Alias("ClassName")] public string Class;
    [Parameter(Position = 1)] public string[] Property;
    [Parameter, Alias("Cn"), ValidateNotNullOrEmpty] public string[] ComputerName;
    [Parameter, Alias("NS")] public string Namespace;
    [Parameter] public string Filter, Query;
    [Parameter] public SwitchParameter Amended, DirectRead, EnableAllPrivileges, AsJob, List, Recurse;
    [Parameter] public object Credential, Authentication, Authority, Impersonation, Locale, ThrottleLimit;

    protected override void ProcessRecord()
    {
        Refuse("AsJob", "List");
        if ((Class == null) == (Query == null))
            Stop(new ArgumentException("Give either -Class or -Query."), "AmbiguousParameterSet", ErrorCategory.InvalidArgument, null);
        string query = Query ?? Wql.Query(Class, Property, Filter);
        foreach (var computer in (ComputerName ?? [null]).Select(name => new Computer(name)))
        {
            switch (WmiObject.Failure(computer))
            {
                // As with the real command, a refusal ends it, and a silent computer does not.
                case UnauthorizedAccessException refusal: throw refusal;
                case Exception silence: Fail(silence, "GetWMICOMException", ErrorCategory.InvalidOperation, null); break;
                default: Ask(computer, query); break;
            }
        }
    }

    // Writes the objects that the query finds on the computer, or an error if the query is invalid.
    void Ask(Computer computer, string query)
    {
        try
        {
            var (name, rows) = Wql.Run(computer, Namespace, query);
            foreach (var row in rows)
            {
                // WMI gives a time as text, where CIM gives a date.
                foreach (var (property, value) in row.Where(field => field.Value is DateTime && !field.Key.Is("InstalledOn")).ToList())
                    row[property] = ManagementDateTimeConverter.ToDmtfDateTime((DateTime)value);
                WriteObject(WmiObject.From(row, name, computer));
            }
        }
        catch (FormatException error)
        {
            Fail(new ManagementException($"Invalid query \"{query}\": {error.Message}."),
                "GetWMIManagementException", ErrorCategory.InvalidArgument, null);
        }
    }
}

[Cmdlet("Get", "HotFix")]
public class GetHotFix : StandIn
{
    [Parameter(Position = 0), Alias("HFID"), ValidateNotNullOrEmpty] public string[] Id;
    [Parameter] public string[] Description;
    [Parameter(ValueFromPipelineByPropertyName = true), Alias("CN", "__Server", "IPAddress"), ValidateNotNullOrEmpty]
    public string[] ComputerName;
    [Parameter] public object Credential;

    protected override void ProcessRecord()
    {
        foreach (string name in ComputerName ?? ["localhost"])
        {
            var computer = new Computer(name);
            if (WmiObject.Failure(computer) is Exception failure) throw failure;
            var updates = new CimClass(computer, "Win32_QuickFixEngineering");
            var found = updates.Instances().FindAll(row =>
                Id?.Any(row.Text("HotFixID").Is) != false && Description?.Any(row.Text("Description").IsLike) != false);
            foreach (var row in found)
            {
                row["Source"] = computer.Name;
                WriteObject(WmiObject.From(row, updates.Name, computer));
            }
            if (found.Count == 0 && Id != null)
                Fail(new ArgumentException($"Cannot find the requested hotfix on the '{name}' computer. Verify the input and run the command again."),
                    "GetHotFixNoEntriesFound", ErrorCategory.ObjectNotFound, null);
        }
    }
}
