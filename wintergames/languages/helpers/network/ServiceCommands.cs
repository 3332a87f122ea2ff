// The stand-ins for services, which read and change a computer's file for Win32_Service.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;

namespace SimulatedNetwork;

public enum ServiceControllerStatus { Stopped = 1, StartPending, StopPending, Running, ContinuePending, PausePending, Paused }

public enum ServiceStartMode { Boot, System, Automatic, Manual, Disabled }

// A service. Like the real ServiceController, it keeps the status that it last read until it is refreshed.
public class ServiceController
{
    readonly Computer computer;

    public ServiceController(string name, string machineName)
    {
        (computer, Name, MachineName) = (new Computer(machineName), name, machineName);
        if (WmiObject.Failure(computer) != null) throw Unreachable(machineName);
        Refresh();
    }

    internal ServiceController(Computer computer, string machineName, Row row)
    {
        (this.computer, MachineName) = (computer, machineName);
        Read(row);
    }

    public ServiceControllerStatus Status { get; private set; }
    public string Name { get; private set; }
    public string DisplayName { get; private set; }
    public ServiceStartMode StartType { get; private set; }
    public string MachineName { get; }
    public string ServiceName => Name;
    public string StartupType => StartType.ToString();
    public bool CanStop => Status == ServiceControllerStatus.Running;
    public ServiceController[] DependentServices => [];
    public ServiceController[] RequiredServices => [];

    internal bool IsDelayed { get; private set; }
    internal string Label => $"{DisplayName} ({Name})";

    internal static string InWmi(ServiceStartMode mode) => mode == ServiceStartMode.Automatic ? "Auto" : mode.ToString();

    internal static Exception Unreachable(string name) => new InvalidOperationException(
        $"Cannot open Service Control Manager on computer '{name}'. This operation might require other privileges.");

    void Read(Row row)
    {
        (Name, DisplayName) = (row.Text("Name"), row.Text("DisplayName"));
        string state = row.Text("State")?.Replace(" ", ""), mode = row.Text("StartMode").Is("Auto") ? "Automatic" : row.Text("StartMode");
        if (!Enum.TryParse(state, true, out ServiceControllerStatus status) || !Enum.TryParse(mode, true, out ServiceStartMode start))
            throw new SimulationException($"The service {Name} of {computer.Name} needs a State such as Running, and a StartMode such as Auto.");
        (Status, StartType, IsDelayed) = (status, start, row.Text("DelayedAutoStart").Is("True"));
    }

    public void Refresh() => Read(new CimClass(computer, "Win32_Service").Instances().Find(row => Name.Is(row.Text("Name")))
        ?? throw new InvalidOperationException($"Service '{Name}' was not found on computer '{MachineName}'."));

    internal void Set(string property, string value) => new CimClass(computer, "Win32_Service").Set(Name, property, value);

    public void Start()
    {
        Refresh();
        if (Status == ServiceControllerStatus.Running || StartType == ServiceStartMode.Disabled)
            throw new InvalidOperationException($"Cannot start service '{Name}' on computer '{MachineName}'.");
        Set("State", "Running");
    }

    public void Stop() => Set("State", "Stopped");

    // A simulated service changes at once, so there is never anything to wait for.
    public void WaitForStatus(ServiceControllerStatus wanted, TimeSpan timeout = default)
    {
        Refresh();
        if (Status != wanted) throw new TimeoutException("Time out has expired and the operation has not been completed.");
    }

    public override string ToString() => Name;
}

public abstract class ServiceCommand : StandIn
{
    [Parameter(ParameterSetName = "Name", Position = 0, ValueFromPipeline = true, ValueFromPipelineByPropertyName = true)]
    [Alias("ServiceName", "SN"), ValidateNotNullOrEmpty]
    public string[] Name;
    [Parameter(ParameterSetName = "InputObject", Position = 0, Mandatory = true, ValueFromPipeline = true)]
    public ServiceController[] InputObject;
    [Parameter] public string[] Include, Exclude;

    // Yields the services that the parameters name, and writes an error for a plain name that none has.
    protected IEnumerable<ServiceController> Services(string[] computers, string[] displayNames) =>
        (InputObject ?? (computers ?? ["."]).SelectMany(computer => Named(computer, displayNames)))
        .Where(service => Include?.Any(service.Name.IsLike) != false && Exclude?.Any(service.Name.IsLike) != true);

    // Returns one computer's services that match `displayNames`, or else -Name.
    IEnumerable<ServiceController> Named(string machineName, string[] displayNames)
    {
        var computer = new Computer(machineName);
        if (WmiObject.Failure(computer) != null) throw ServiceController.Unreachable(machineName);
        var all = new CimClass(computer, "Win32_Service").Instances().ConvertAll(row => new ServiceController(computer, machineName, row));
        var found = new HashSet<ServiceController>();
        foreach (string pattern in displayNames ?? Name ?? ["*"])
        {
            var matching = all.FindAll(service => service.DisplayName.Is(pattern)
                || (displayNames == null ? service.Name : service.DisplayName).IsLike(pattern));
            if (matching.Count == 0 && !WildcardPattern.ContainsWildcardCharacters(pattern))
                Fail(new ServiceCommandException($"Cannot find any service with {(displayNames == null ? "service" : "display")} name '{pattern}'."),
                    displayNames == null ? "NoServiceFoundForGivenName" : "NoServiceFoundForGivenDisplayName", ErrorCategory.ObjectNotFound, pattern);
            found.UnionWith(matching);
        }
        return found.OrderBy(service => service.Name, StringComparer.OrdinalIgnoreCase);
    }

    protected void Write(ServiceController service) => WriteObject(new PSObject(service).Showing(["Status", "Name", "DisplayName"]));
}

// Only Windows PowerShell has -ComputerName here. The review says so.
[Cmdlet("Get", "Service", DefaultParameterSetName = "Name")]
public class GetService : ServiceCommand
{
    [Parameter] public string[] DisplayName;
    [Parameter(ValueFromPipelineByPropertyName = true), Alias("Cn")] public string[] ComputerName;
    [Parameter] public SwitchParameter DependentServices, RequiredServices;

    protected override void ProcessRecord()
    {
        Refuse("DependentServices", "RequiredServices");
        foreach (var service in Services(ComputerName, DisplayName))
        {
            if (InputObject != null) service.Refresh();
            Write(service);
        }
    }
}

public abstract class ServiceChange : ServiceCommand
{
    [Parameter] public SwitchParameter PassThru;

    // Applies a change to each service that ShouldProcess allows. The change returns whether it worked.
    protected void Change(string[] computers, string[] displayNames, Func<ServiceController, bool> change)
    {
        if (Name == null && InputObject == null && displayNames == null)
            Stop(new ArgumentException("Name the service."), "MissingMandatoryParameter", ErrorCategory.InvalidArgument, null);
        foreach (var service in Services(computers, displayNames).Where(service => ShouldProcess(service.Label)))
        {
            bool worked = change(service);
            service.Refresh();
            if (worked && PassThru) Write(service);
        }
    }

    // Starts or stops the service, and returns whether that worked. A disabled one cannot start.
    protected bool SetState(ServiceController service, string state)
    {
        service.Refresh();
        bool isRefused = state == "Running" && service.Status != ServiceControllerStatus.Running && service.StartType == ServiceStartMode.Disabled;
        if (isRefused)
            Fail(new ServiceCommandException($"Service '{service.Label}' cannot be started due to the following error: "
                + $"Cannot start service '{service.Name}' on computer '{service.MachineName}'."), "CouldNotStartService", ErrorCategory.OpenError, service);
        else
            service.Set("State", state);
        return !isRefused;
    }
}

[Cmdlet("Start", "Service", DefaultParameterSetName = "Name", SupportsShouldProcess = true)]
public class StartService : ServiceChange
{
    [Parameter] public string[] DisplayName;

    protected override void ProcessRecord() => Change(null, DisplayName, service => SetState(service, "Running"));
}

[Cmdlet("Stop", "Service", DefaultParameterSetName = "Name", SupportsShouldProcess = true)]
public class StopService : ServiceChange
{
    [Parameter] public string[] DisplayName;
    [Parameter] public SwitchParameter Force, NoWait;

    protected override void ProcessRecord() => Change(null, DisplayName, service => SetState(service, "Stopped"));
}

[Cmdlet("Set", "Service", DefaultParameterSetName = "Name", SupportsShouldProcess = true)]
public class SetService : ServiceChange
{
    [Parameter, Alias("Cn")] public string[] ComputerName;
    [Parameter, Alias("DN")] public string DisplayName;
    [Parameter] public string Description;
    [Parameter, Alias("StartMode", "SM", "ST", "StartType"), ValidateSet("Automatic", "AutomaticDelayedStart", "Disabled", "Manual")]
    public string StartupType;
    [Parameter, ValidateSet("Running", "Stopped", "Paused")] public string Status;
    [Parameter] public SwitchParameter Force;
    [Parameter] public object Credential, SecurityDescriptorSddl;

    protected override void ProcessRecord()
    {
        Refuse("Credential", "SecurityDescriptorSddl");
        Change(ComputerName, null, service =>
        {
            if (DisplayName != null) service.Set("DisplayName", DisplayName);
            if (Description != null) service.Set("Description", Description);
            if (StartupType != null)
                service.Set("StartMode", StartupType.IsLike("Auto*") ? "Auto" : Enum.Parse<ServiceStartMode>(StartupType, true).ToString());
            // A file without that column gets it only if it is needed.
            bool isDelayed = StartupType.Is("AutomaticDelayedStart");
            if (StartupType != null && isDelayed != service.IsDelayed) service.Set("DelayedAutoStart", $"{isDelayed}");
            return Status == null || SetState(service, Enum.Parse<ServiceControllerStatus>(Status, true).ToString());
        });
    }
}
