// One class of one computer: its properties' types, and its instances.

using System;
using System.Collections.Generic;
using System.Linq;

namespace SimulatedNetwork;

class CimClass
{
    const string Common = "String: Name Caption Description Status CreationClassName; DateTime: InstallDate;";

    // These are the properties that scripts commonly ask for. One that the file lacks is $null.
    static readonly Dictionary<string, Schema> Schemas = new Dictionary<string, string>
    {
        ["Win32_LogicalDisk"] = "String: DeviceID SystemName VolumeName VolumeSerialNumber FileSystem ProviderName;"
            + "UInt32: DriveType MediaType; UInt64: Size FreeSpace BlockSize; Boolean: Compressed VolumeDirty",
        ["Win32_Volume"] = "String: DeviceID DriveLetter SystemName Label FileSystem; UInt32: DriveType SerialNumber;"
            + "UInt64: Capacity FreeSpace BlockSize; Boolean: BootVolume SystemVolume Compressed",
        ["Win32_ComputerSystem"] = "String: DNSHostName Domain Manufacturer Model SystemType UserName PrimaryOwnerName Workgroup;"
            + "UInt16: DomainRole PCSystemType; UInt32: NumberOfProcessors NumberOfLogicalProcessors;"
            + "UInt64: TotalPhysicalMemory; Boolean: PartOfDomain",
        ["Win32_OperatingSystem"] = "String: CSName Version BuildNumber CSDVersion OSArchitecture Manufacturer SerialNumber"
            + " SystemDrive SystemDirectory WindowsDirectory Organization RegisteredUser; Int16: CurrentTimeZone;"
            + "UInt16: ServicePackMajorVersion ServicePackMinorVersion; UInt32: ProductType OperatingSystemSKU;"
            + "UInt64: TotalVisibleMemorySize FreePhysicalMemory TotalVirtualMemorySize FreeVirtualMemory;"
            + "DateTime: LastBootUpTime LocalDateTime",
        ["Win32_BIOS"] = "String: Manufacturer SerialNumber Version SMBIOSBIOSVersion; DateTime: ReleaseDate",
        ["Win32_Processor"] = "String: DeviceID SystemName Manufacturer SocketDesignation; UInt16: AddressWidth LoadPercentage;"
            + "UInt32: NumberOfCores NumberOfLogicalProcessors MaxClockSpeed",
        ["Win32_PhysicalMemory"] = "String: BankLabel DeviceLocator Manufacturer Tag; UInt32: Speed; UInt64: Capacity",
        ["Win32_Service"] = "String: DisplayName State StartMode StartName PathName SystemName; UInt32: ProcessId ExitCode;"
            + "Boolean: Started DelayedAutoStart AcceptStop",
        ["Win32_QuickFixEngineering"] = "String: HotFixID CSName InstalledBy FixComments; DateTime: InstalledOn",
    }.ToDictionary(each => each.Key, each => new Schema(Common + each.Value), StringComparer.OrdinalIgnoreCase);

    readonly Computer computer;
    readonly Schema schema;
    readonly Table table;
    readonly Dictionary<string, string> columns;

    public readonly string Name;

    public CimClass(Computer computer, string name)
    {
        var files = computer.ClassFiles();
        this.computer = computer;
        // A base class such as CIM_ComputerSystem gives the instances of the Win32 class that derives from it.
        if (name.IsLike("CIM_*") && !files.ContainsKey(name)) name = "Win32" + name["CIM".Length..];
        Name = files.Keys.Concat(Schemas.Keys).FirstOrDefault(name.Is) ?? name;
        schema = Schemas.GetValueOrDefault(name) ?? new Schema("");
        columns = Network.Settings.Classes.GetValueOrDefault(name)?.Properties;
        if (files.TryGetValue(name, out string file))
            table = new Table(file);
        else if (Name is not ("Win32_ComputerSystem" or "Win32_OperatingSystem"))
            throw new SimulationException($"The class {name} is not simulated on {computer.Name}, "
                + $"which has {string.Join(", ", files.Keys.DefaultIfEmpty("no files of classes"))}.");
    }

    // Returns the instances. Scripts ask two classes for a computer's name, so those need no file.
    public List<Row> Instances()
    {
        var rows = table?.Records.ConvertAll(record => table.Typed(record, schema, columns)) ?? [new Row()];
        foreach (var row in rows)
        {
            foreach (string name in schema.Keys) row[name] = row.GetValueOrDefault(name) ?? Implied(row, name);
        }
        return rows;
    }

    // Returns the value of a property that follows from the others, or null.
    object Implied(Row row, string property) => (Name, property) switch
    {
        (_, "SystemName" or "CSName" or "DNSHostName") or ("Win32_ComputerSystem", "Name" or "Caption") => computer.Name,
        (_, "Domain") => Network.Settings.Domain,
        ("Win32_LogicalDisk", "Name" or "Caption") => row.Text("DeviceID"),
        ("Win32_Volume", "Name" or "Caption") => row.Text("DriveLetter") + "\\",
        ("Win32_Service", "DisplayName") => row.Text("Name"),
        ("Win32_Service", "Started") => row.Text("State").Is("Running"),
        _ => null,
    };

    // Returns whether the class has the property. With no instance, an unknown class may have any.
    public bool Has(string property) => schema.ContainsKey(property) || property.StartsWith("__")
        || schema.Count == 0 && table.Records.Count == 0 || Instances().Exists(row => row.ContainsKey(property));

    // Changes a property of the instance with this Name, in the computer's file.
    public void Set(string name, string property, object value) =>
        table.Set(table.Find(ColumnOf("Name"), name), ColumnOf(property), value);

    string ColumnOf(string property) => columns?.GetValueOrDefault(property) ?? property;
}
