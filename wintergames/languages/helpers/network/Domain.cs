// The directory: users.csv, computers.csv, groups.csv and members.csv in directory/.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace SimulatedNetwork;

class Domain
{
    // These are flags of the attribute userAccountControl.
    const int NormalAccount = 512, TrustAccount = 4096, AccountDisabled = 2, PasswordDoesNotExpire = 65536;

    static readonly string[] Kinds = ["user", "computer", "group"];

    static readonly Schema Properties = new(
        "String: Name SamAccountName DisplayName GivenName Surname UserPrincipalName EmailAddress Description Department"
        + " Title Company Office Manager ManagedBy Location DNSHostName IPv4Address OperatingSystem OperatingSystemVersion"
        + " OperatingSystemServicePack GroupScope GroupCategory CanonicalName; Boolean: Enabled PasswordNeverExpires LockedOut"
        + " PasswordExpired; DateTime: Created Modified LastLogonDate PasswordLastSet AccountExpirationDate");

    // These are the LDAP names of some properties.
    static readonly (string Attribute, string Property)[] Synonyms =
    [
        ("cn", "Name"), ("mail", "EmailAddress"), ("sn", "Surname"), ("whenCreated", "Created"), ("whenChanged", "Modified"),
        ("createTimeStamp", "Created"), ("objectCategory", "ObjectClass"), ("objectSid", "SID"), ("member", "Members"),
    ];

    public static string Root => "DC=" + Network.Settings.Domain.Replace(".", ",DC=");

    public readonly List<Row> Entries = new();

    public Domain()
    {
        if (!Directory.Exists(Path.Combine(Network.Folder, "directory")))
            throw new SimulationException("The directory is not simulated in this event.");
        foreach (string kind in Kinds)
        {
            var table = TableOf(kind);
            foreach (var record in table.Records) Entries.Add(Completed(table.Typed(record, Properties), kind, record.Place));
        }
        var members = TableOf("member");
        var links = members.Records.ConvertAll(record =>
        {
            var row = members.Typed(record, new Schema("String: Group Member"));
            return (Group: Linked(row.Text("Group"), record.Place), Member: Linked(row.Text("Member"), record.Place));
        });
        foreach (var entry in Entries)
        {
            entry["MemberOf"] = links.Where(link => link.Member == entry).Select(link => PathOf(link.Group)).ToArray();
            entry["Members"] = links.Where(link => link.Group == entry).Select(link => PathOf(link.Member)).ToArray();
            // A file names an owner by account, and the directory gives the distinguished name.
            foreach (string owner in new[] { "Manager", "ManagedBy" })
                if (entry.Text(owner) is string name && Find(name) is Row found) entry[owner] = PathOf(found);
            foreach (var (attribute, property) in Synonyms) entry.TryAdd(attribute, entry[property]);
        }
    }

    static Table TableOf(string kind) => new(Path.Combine(Network.Folder, "directory", kind + "s.csv"));

    public static string PathOf(Row entry) => entry.Text("DistinguishedName");

    // Returns the entry that a row of members.csv names. `place` is the row's, for the error if there is none.
    Row Linked(string name, string place) =>
        Find(name) ?? throw new SimulationException($"directory/members.csv, {place}: there is no account or group '{name}'.");

    // Fills in the properties that follow from an entry's name and its other columns.
    Row Completed(Row entry, string kind, string place)
    {
        string name = entry.Text("Name") ?? entry.Text("SamAccountName")
            ?? throw new SimulationException($"directory/{kind}s.csv, {place}: it has neither a Name nor a SamAccountName.");
        int number = 1100 + Entries.Count;
        string container = kind == "computer" ? "CN=Computers" : "CN=Users";
        if (entry.Remove("OU", out object unit) && unit != null) container = $"OU={unit}";
        entry["Name"] = name;
        entry["SamAccountName"] ??= kind == "computer" ? name + "$" : name;
        entry.TryAdd("DistinguishedName", $"CN={name},{container},{Root}");
        (entry["ObjectClass"], entry["ObjectGUID"], entry["SID"]) = (kind, new Guid(number, 0, 0, new byte[8]), $"S-1-5-21-1-2-3-{number}");
        if (kind == "group")
        {
            entry["GroupScope"] ??= "Global";
            entry["GroupCategory"] ??= "Security";
            return entry;
        }
        entry["Enabled"] ??= true;
        entry["PasswordNeverExpires"] ??= false;
        if (kind == "user") entry["UserPrincipalName"] ??= $"{entry["SamAccountName"]}@{Network.Settings.Domain}";
        else entry["DNSHostName"] ??= $"{name}.{Network.Settings.Domain}";
        entry["lastLogonTimestamp"] = entry["lastLogon"] = (entry["LastLogonDate"] as DateTime?)?.ToFileTime();
        entry["pwdLastSet"] = (entry["PasswordLastSet"] as DateTime?)?.ToFileTime();
        entry["userAccountControl"] = (kind == "user" ? NormalAccount : TrustAccount)
            | (entry["Enabled"] is true ? 0 : AccountDisabled) | (entry["PasswordNeverExpires"] is true ? PasswordDoesNotExpire : 0);
        return entry;
    }

    // Finds an entry of one of these kinds, or of any, by its account, distinguished name, GUID or SID.
    public Row Find(string identity, params string[] kinds) => Entries.Find(entry =>
        (kinds.Length == 0 || kinds.Contains(entry["ObjectClass"]))
        && (new[] { "SamAccountName", "DistinguishedName", "ObjectGUID", "SID" }.Any(key => entry.Text(key).Is(identity))
            || entry.Text("SamAccountName").Is(identity + "$")));

    public bool Has(string property) => Entries.Count == 0 || Entries.Exists(entry => entry.ContainsKey(property));

    // Follows `Members` or `MemberOf` to any depth, and returns each entry once, even if groups form a cycle.
    public List<Row> Reachable(Row start, string link)
    {
        var found = new List<Row>();
        for (var waiting = new Queue<Row>([start]); waiting.TryDequeue(out var entry);)
        {
            foreach (var next in ((string[])entry[link]).Select(path => Find(path)).Where(next => !found.Contains(next)))
            {
                found.Add(next);
                waiting.Enqueue(next);
            }
        }
        return found;
    }

    // Disables the account in its file, whose rows are in the order of the entries of its kind.
    public void Disable(Row account)
    {
        string kind = account.Text("ObjectClass");
        int place = Entries.FindAll(entry => entry.Text("ObjectClass") == kind).IndexOf(account);
        var table = TableOf(kind);
        table.Set(table.Records[place], "Enabled", "False");
        account["Enabled"] = false;
    }
}
