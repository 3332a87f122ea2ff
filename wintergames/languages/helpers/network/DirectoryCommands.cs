// The stand-ins for the ActiveDirectory module.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;

namespace SimulatedNetwork;

// Makes the objects that the directory's commands return.
public static class DirectoryObject
{
    static readonly string[] AlwaysReturned = ["DistinguishedName", "Name", "ObjectClass", "ObjectGUID", "SamAccountName", "SID"];

    // Returns the properties that an entry of this kind comes with, when none is asked for.
    internal static string[] Defaults(object kind) => kind switch
    {
        "user" => ["Enabled", "GivenName", "Surname", "UserPrincipalName"],
        "computer" => ["DNSHostName", "Enabled", "UserPrincipalName"],
        _ => ["GroupCategory", "GroupScope"],
    };

    internal static PSObject From(Row entry, string type, IEnumerable<string> properties)
    {
        var wanted = AlwaysReturned.Concat(properties).ToHashSet(StringComparer.OrdinalIgnoreCase);
        var row = new Row();
        foreach (string name in entry.Keys.Where(name => wanted.Contains(name) || wanted.Contains("*")).Order(StringComparer.OrdinalIgnoreCase))
            row[name] = entry[name];
        return row.ToObject($"Microsoft.ActiveDirectory.Management.{type}").WithMethods(typeof(DirectoryObject), "ToString");
    }

    public static string ToString(PSObject self) => $"{self.Properties["DistinguishedName"].Value}";
}

public abstract class DirectoryCommand : StandIn
{
    [Parameter] public object AuthType, Credential, Partition, Server;

    Domain domain;

    private protected Domain Domain => domain ??= new Domain();

    // Returns the entry, or null after an error. As with the real commands, -ErrorAction cannot silence
    // a name that is not found, unless it came from the pipeline.
    private protected Row Identify(PSObject identity, params string[] kinds)
    {
        string name = $"{identity.Properties["DistinguishedName"]?.Value ?? identity}";
        if (Domain.Find(name, kinds) is Row entry) return entry;
        var missing = new ADIdentityNotFoundException($"Cannot find an object with identity: '{name}' under: '{Domain.Root}'.");
        const string id = "ActiveDirectoryCmdlet:Microsoft.ActiveDirectory.Management.ADIdentityNotFoundException";
        if (!MyInvocation.ExpectingInput) Stop(missing, id, ErrorCategory.ObjectNotFound, name);
        Fail(missing, id, ErrorCategory.ObjectNotFound, name);
        return null;
    }
}

// A Get-AD* command, which finds entries of one `kind` and returns them as objects of the `type`.
public abstract class DirectorySearch(string kind, string type) : DirectoryCommand
{
    [Parameter(ParameterSetName = "Identity", Mandatory = true, Position = 0, ValueFromPipeline = true)] public PSObject Identity;
    [Parameter(ParameterSetName = "Filter", Mandatory = true)] public string Filter;
    [Parameter(ParameterSetName = "LdapFilter", Mandatory = true)] public string LDAPFilter;
    [Parameter, Alias("Property")] public string[] Properties = [];
    [Parameter] public string SearchBase;
    [Parameter, ValidateSet("Base", "OneLevel", "Subtree", "0", "1", "2")] public string SearchScope = "Subtree";
    [Parameter] public int? ResultSetSize, ResultPageSize;

    protected override void ProcessRecord()
    {
        if (Properties?.FirstOrDefault(name => name != "*" && !Domain.Has(name)) is string unknown)
            Stop(new ArgumentException("One or more properties are invalid.", unknown),
                "ActiveDirectoryCmdlet:System.ArgumentException", ErrorCategory.InvalidArgument, unknown);
        foreach (var entry in Identity == null ? Search() : [Identify(Identity, kind)])
        {
            if (entry == null) continue;
            if (kind == "computer" && new Computer(entry.Text("Name")) is { Exists: true } computer) entry["IPv4Address"] ??= computer.Address;
            WriteObject(DirectoryObject.From(entry, type, DirectoryObject.Defaults(kind).Concat(Properties ?? [])));
        }
    }

    List<Row> Search()
    {
        try
        {
            var matches = Filter == null ? DirectoryFilter.ParseLdap(LDAPFilter, Domain) : new DirectoryFilter(Filter, Domain, GetVariableValue).Parse();
            return Domain.Entries.Where(entry => kind.Equals(entry["ObjectClass"]) && IsInScope(Domain.PathOf(entry)) && matches(entry))
                .Take(ResultSetSize ?? int.MaxValue).ToList();
        }
        catch (FormatException error)
        {
            Stop(new ADFilterParsingException($"Error parsing query: '{Filter ?? LDAPFilter}' Error Message: '{error.Message}'."),
                "ActiveDirectoryCmdlet:Microsoft.ActiveDirectory.Management.ADFilterParsingException", ErrorCategory.ParserError, null);
            return [];
        }
    }

    // Returns whether a distinguished name is within -SearchBase and -SearchScope.
    bool IsInScope(string path)
    {
        string top = (SearchBase ?? Domain.Root).Replace(", ", ",");
        if (SearchScope.Is("Base") || SearchScope == "0") return path.Is(top);
        if (SearchScope.Is("OneLevel") || SearchScope == "1") return path[(path.IndexOf(',') + 1)..].Is(top);
        return $",{path}".EndsWith($",{top}", StringComparison.OrdinalIgnoreCase);
    }
}

[Cmdlet("Get", "ADUser", DefaultParameterSetName = "Filter")]
public class GetADUser() : DirectorySearch("user", "ADUser");

[Cmdlet("Get", "ADComputer", DefaultParameterSetName = "Filter")]
public class GetADComputer() : DirectorySearch("computer", "ADComputer");

[Cmdlet("Get", "ADGroup", DefaultParameterSetName = "Filter")]
public class GetADGroup() : DirectorySearch("group", "ADGroup");

[Cmdlet("Get", "ADGroupMember")]
public class GetADGroupMember : DirectoryCommand
{
    [Parameter(Mandatory = true, Position = 0, ValueFromPipeline = true)] public PSObject Identity;
    [Parameter] public SwitchParameter Recursive;

    protected override void ProcessRecord()
    {
        if (Identify(Identity, "group") is not Row group) return;
        var members = Recursive
            ? Domain.Reachable(group, "Members").Where(member => member["ObjectClass"] is not "group")
            : ((string[])group["Members"]).Select(path => Domain.Find(path));
        foreach (var member in members) WriteObject(DirectoryObject.From(member, "ADPrincipal", []));
    }
}

[Cmdlet("Disable", "ADAccount", SupportsShouldProcess = true)]
public class DisableADAccount : DirectoryCommand
{
    [Parameter(Mandatory = true, Position = 0, ValueFromPipeline = true)] public PSObject Identity;
    [Parameter] public SwitchParameter PassThru;

    protected override void ProcessRecord()
    {
        if (Identify(Identity, "user", "computer") is not Row account || !ShouldProcess(Domain.PathOf(account), "Set")) return;
        Domain.Disable(account);
        if (PassThru) WriteObject(DirectoryObject.From(account, "ADAccount", ["Enabled", "UserPrincipalName"]));
    }
}
