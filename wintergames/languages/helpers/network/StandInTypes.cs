// Stand-ins for the .NET types that an administrator's script names. The real ones are missing on
// Linux, and would reach real computers on Windows.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Management.Automation;
using System.Net;
using System.Net.NetworkInformation;
using System.Net.Sockets;
using System.Reflection;

namespace SimulatedNetwork;

static class StandInTypes
{
    static readonly (Type Type, string Names)[] Names =
    [
        (typeof(CimSession), "CimSession Microsoft.Management.Infrastructure.CimSession"),
        (typeof(PSSession), "Management.Automation.Runspaces.PSSession"),
        (typeof(PSObject), "CimInstance Microsoft.Management.Infrastructure.CimInstance Management.ManagementObject"
            + " Microsoft.ActiveDirectory.Management.ADUser Microsoft.ActiveDirectory.Management.ADComputer"
            + " Microsoft.ActiveDirectory.Management.ADGroup"),
        (typeof(ServiceController), "ServiceProcess.ServiceController"),
        (typeof(ServiceControllerStatus), "ServiceProcess.ServiceControllerStatus"),
        (typeof(ServiceStartMode), "ServiceProcess.ServiceStartMode"),
        (typeof(ServiceCommandException), "Microsoft.PowerShell.Commands.ServiceCommandException"),
        (typeof(ManagementException), "Management.ManagementException"),
        (typeof(ManagementDateTimeConverter), "Management.ManagementDateTimeConverter"),
        (typeof(ADIdentityNotFoundException), "Microsoft.ActiveDirectory.Management.ADIdentityNotFoundException"),
        (typeof(Wmi), "wmi wmiclass wmisearcher Management.ManagementClass Management.ManagementObjectSearcher"),
        (typeof(Adsi), "adsi adsisearcher DirectoryServices.DirectoryEntry DirectoryServices.DirectorySearcher"),
        (typeof(SmtpClient), "Net.Mail.SmtpClient"),
        (typeof(Dns), "Net.Dns"),
        (typeof(Ping), "Net.NetworkInformation.Ping"),
        (typeof(TcpClient), "Net.Sockets.TcpClient"),
    ];

    // Adds the names to PowerShell's own type accelerators, since only those win over a loaded type.
    public static void Register()
    {
        var accelerators = (IDictionary<string, Type>)typeof(PSObject).Assembly
            .GetType("System.Management.Automation.TypeAccelerators")
            .GetField("builtinTypeAccelerators", BindingFlags.NonPublic | BindingFlags.Static).GetValue(null);
        foreach (var (type, names) in Names)
            foreach (string name in names.Split(' ')) accelerators[name] = accelerators["System." + name] = type;
    }
}

public class ManagementException(string message) : SystemException(message);

public class ServiceCommandException(string message) : SystemException(message);

public class ADIdentityNotFoundException(string message) : Exception(message);

public class ADFilterParsingException(string message) : Exception(message);

// Converts WMI's text for a time. The whole network is in one time zone, so the offset is not used.
public static class ManagementDateTimeConverter
{
    const string Layout = "yyyyMMddHHmmss.ffffff";

    public static DateTime ToDateTime(string text) => DateTime.ParseExact(
        text?[..Math.Min(text.Length, Layout.Length)], Layout, CultureInfo.InvariantCulture, DateTimeStyles.AssumeLocal);

    public static string ToDmtfDateTime(DateTime time) => time.ToString(Layout, CultureInfo.InvariantCulture) + "+000";
}

// Only the idiom `([wmi] '').ConvertToDateTime(...)` works.
public class Wmi
{
    public Wmi(string path)
    {
        if (path != "") throw SimulationException.Lacks("WMI through [wmi], [wmiclass] or [wmisearcher]");
    }

    public DateTime ConvertToDateTime(string text) => ManagementDateTimeConverter.ToDateTime(text);
}

public class Adsi
{
    public Adsi() : this("") { }

    public Adsi(string path) => throw SimulationException.Lacks("The directory through [adsi] or [adsisearcher]");
}

public class SmtpClient
{
    public SmtpClient() : this("") { }

    public SmtpClient(string host) : this(host, 25) { }

    public SmtpClient(string host, int port) => throw SimulationException.Lacks("Mail through SmtpClient");
}

public class TcpClient
{
    public TcpClient() : this("", 0) { }

    public TcpClient(string host, int port) => throw SimulationException.Lacks("A connection through TcpClient");
}

public static class Dns
{
    public static string GetHostName() => Computer.Current;

    public static IPHostEntry GetHostEntry(string nameOrAddress) => new Computer(nameOrAddress) is { Exists: true } computer
        ? new() { HostName = computer.FullName, AddressList = [IPAddress.Parse(computer.Address)], Aliases = [] }
        : throw new SocketException((int)SocketError.HostNotFound);

    public static IPHostEntry GetHostByName(string name) => GetHostEntry(name);

    public static IPHostEntry GetHostByAddress(string address) => GetHostEntry(address);

    public static IPAddress[] GetHostAddresses(string name) => GetHostEntry(name).AddressList;
}

public record PingReply(IPStatus Status, IPAddress Address, long RoundtripTime);

public class Ping
{
    public PingReply Send(string nameOrAddress, int timeout = 0)
    {
        var computer = new Computer(nameOrAddress);
        return computer.Reach(null) switch
        {
            Reachability.UnknownName => throw new PingException("An exception occurred during a Ping request."),
            Reachability.Reached => new(IPStatus.Success, IPAddress.Parse(computer.Address), 1),
            _ => new(IPStatus.TimedOut, null, 0),
        };
    }

    // There is nothing to release, but scripts call this.
    public void Dispose() { }
}
