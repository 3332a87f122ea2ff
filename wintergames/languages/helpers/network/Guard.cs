// Sends each command of the network to its stand-in, and refuses those that would reach a real
// computer. It guards against accidents, and is no sandbox: .NET's own methods are still there.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Reflection;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

public class Guard(EngineIntrinsics engine, bool isRemote)
{
    static readonly Dictionary<string, CmdletInfo> StandIns = typeof(Guard).Assembly.GetExportedTypes()
        .Where(type => type.IsSubclassOf(typeof(StandIn)) && !type.IsAbstract)
        .Select(type => (Type: type, Attribute: type.GetCustomAttribute<CmdletAttribute>()))
        .Select(each => new CmdletInfo($"{each.Attribute.VerbName}-{each.Attribute.NounName}", each.Type))
        .ToDictionary(command => command.Name, StringComparer.OrdinalIgnoreCase);

    // These are the commands and programs that manage services, computers, networks and the directory.
    static readonly Regex Managing = new(
        @"^(\w+-(Service|Computer(Info|Restore\w*|SecureChannel|MachinePassword)?|(Cim|Wmi|WSMan|Dns|Smb)\w+|WSMan"
        + @"|PSSession(Configuration)?|PSRemoting|EventLog|WinEvent|Counter|Acl|ScheduledTask\w*|WindowsFeature"
        + @"|Volume|Partition|(Physical)?Disk|Local(User|Group\w*)|Net(Connection|Adapter|IP|Firewall|Route|TCP)\w*"
        + @"|AD(Account|Auth|Central|Claim|Computer|DC|Default|Directory|Domain|Fine|Forest|Group|Object|Optional"
        + @"|Organizational|Principal|Replication|Resource|Root|Service|Trust|User)\w*)"
        + @"|(ping|nslookup|net|netsh|netdom|sc|shutdown|wmic|winrm|winrs|systeminfo|ds(add|mod|query|rm))(\.exe)?)$",
        RegexOptions.IgnoreCase);

    // These commands touch neither files nor processes, so a remote block may use them.
    static readonly Regex AllowedRemotely = new(
        @"^((?!Tee)\w+-Object|\w+-Variable|Write-\w+|Format-(Table|List|Wide|Custom)|Out-(Null|String|Host|Default)"
        + @"|Convert(To|From)-\w+|Get-(Date|Member|Random|Unique|Culture)|New-(TimeSpan|Guid)|Add-Member"
        + @"|Set-StrictMode|Start-Sleep|Join-(String|Path)|Split-Path)$",
        RegexOptions.IgnoreCase);

    static readonly Regex NewRunspace = new(
        @"^(System\.)?(Management\.Automation\.(Runspaces\.)?)?(PowerShell|RunspaceFactory)$", RegexOptions.IgnoreCase);

    static readonly Dictionary<string, string> Refusals = new();

    // Chooses the command for a name. PowerShell calls this before each lookup of its own.
    internal void Redirect(object sender, CommandLookupEventArgs lookup)
    {
        string name = lookup.CommandName;
        if (!isRemote && name.EndsWith(".ps1", StringComparison.OrdinalIgnoreCase))
        {
            string path = engine.SessionState.Path.GetUnresolvedProviderPathFromPSPath(name);
            if (File.Exists(path) && RefusalOf(File.ReadAllText(path)) is string refusal) Refuse(lookup, refusal);
            return;
        }
        if (!name.Contains('-') && Find(name, CommandTypes.Alias) is AliasInfo alias) name = alias.Definition;
        string plain = name[(name.LastIndexOf('\\') + 1)..];
        bool isBarredRemotely = isRemote && !AllowedRemotely.IsMatch(plain);
        if (!isBarredRemotely && !IsOfTheNetwork(plain)) return;
        // A function of the program's own wins, as usual. One that Windows generates for a module does not.
        if (plain == name && Find(name, CommandTypes.Function | CommandTypes.Filter) is { Module: null or { ModuleType: ModuleType.Script } })
            return;

        if (StandIns.TryGetValue(plain, out var standIn))
            (lookup.Command, lookup.StopSearch) = (standIn, true);
        else if (Regex.IsMatch(plain, @"^(?i:hostname(\.exe)?)$"))
            lookup.CommandScriptBlock = ScriptBlock.Create("$env:COMPUTERNAME");
        else if (Managing.IsMatch(plain))
            Refuse(lookup, $"{plain} is not simulated.");
        else
            Refuse(lookup, $"{plain} is not simulated in a remote block. That has the network's commands, "
                + "those that touch neither files nor processes, and the functions that it defines itself.");
    }

    CommandInfo Find(string name, CommandTypes types) =>
        engine.InvokeCommand.GetCommands(name, types, nameIsPattern: false).FirstOrDefault();

    static bool IsOfTheNetwork(string name) => StandIns.ContainsKey(name) || Managing.IsMatch(name);

    // Makes the command throw when it runs. An exception from the lookup itself would be ignored.
    static void Refuse(CommandLookupEventArgs lookup, string sentence) => lookup.CommandScriptBlock = ScriptBlock.Create(
        $"begin {{ throw [{typeof(SimulationException)}]::new('{CodeGeneration.EscapeSingleQuotedStringContent(sentence)}') }}");

    // Returns why this code must not run, or null. A job or a new runspace would have the real commands,
    // so code that names any of the network's may not start one.
    public static string RefusalOf(string code)
    {
        if (Refusals.TryGetValue(code ??= "", out string known)) return known;
        var tree = Parser.ParseInput(code, out _, out _);
        var escape = tree.Find(node => NameOfEscape(node) != null, searchNestedScriptBlocks: true);
        bool manages = escape != null && Regex.Matches(code, @"\w+-\w+|\b(?i:gcim|gwmi|gsv|icm|sasv|spsv|icim|iwmi)\b")
            .Any(word => !word.Value.Contains('-') || IsOfTheNetwork(word.Value));
        return Refusals[code] = manages
            ? $"{NameOfEscape(escape)} is not simulated, since it would run the real commands. "
                + $"Use a plain loop in line {escape.Extent.StartLineNumber}."
            : null;
    }

    // Returns the name of the job or the new runspace that this node starts, or null if it starts none.
    static string NameOfEscape(Ast node) => node switch
    {
        CommandParameterAst { Parent: CommandAst command } parameter
            when "Parallel".StartsWith(parameter.ParameterName, StringComparison.OrdinalIgnoreCase)
                && Regex.IsMatch(command.GetCommandName() ?? "", @"(?i)(^%|^foreach|ForEach-Object)$")
                && parameter.ParameterName.Length > 1 => "ForEach-Object -Parallel",
        CommandAst command when Regex.IsMatch(command.GetCommandName() ?? "", @"(?i)(^|\\)(Start-(Thread)?Job|sajb|pwsh|powershell)(\.exe)?$")
            => command.GetCommandName(),
        PipelineAst { Background: true } => "The background operator &",
        TypeExpressionAst type when NewRunspace.IsMatch(type.TypeName.FullName) => type.Extent.Text,
        _ => null,
    };
}
