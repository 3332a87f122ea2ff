// The simulated network: its settings, and how a runspace gets its commands. See docs/network.md.
// A stand-in is a command or a type that takes the place of the real one, and works on the case's files.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

// A file that stands for a class. `Properties` gives the column or key that holds each property.
record ClassFile(string File, Dictionary<string, string> Properties);

// The `[network]` table of the event.
record NetworkSettings(string Domain, string Localhost, Dictionary<string, ClassFile> Classes);

public static class Network
{
    const string Aliases = "gcim=Get-CimInstance gcms=Get-CimSession gsn=Get-PSSession gsv=Get-Service"
        + " gwmi=Get-WmiObject icim=Invoke-CimMethod icm=Invoke-Command iwmi=Invoke-WmiMethod ncms=New-CimSession"
        + " ncso=New-CimSessionOption nsn=New-PSSession rcms=Remove-CimSession rsn=Remove-PSSession"
        + " sasv=Start-Service spsv=Stop-Service";

    // This is the event's `[network]` table as JSON, or null if the event has no network.
    static readonly string SettingsJson = Environment.GetEnvironmentVariable("WINTERGAMES_NETWORK");
    static readonly HashSet<string> Reported = new();
    static Runspace main;

    internal static NetworkSettings Settings { get; private set; }
    internal static string Folder { get; private set; }
    internal static bool IsInteractive { get; private set; }

    // Gives the runspace the stand-ins, if the event has a network. The current folder holds its files.
    public static void Import(Runspace runspace, EngineIntrinsics engine, bool isInteractive = false)
    {
        if (SettingsJson == null) return;
        (main, Folder, IsInteractive) = (runspace, Environment.CurrentDirectory, isInteractive);
        Settings = ReadSettings();
        string modules = Environment.GetEnvironmentVariable("WINTERGAMES_MODULES");
        Environment.SetEnvironmentVariable(
            "PSModulePath", modules + Path.PathSeparator + Environment.GetEnvironmentVariable("PSModulePath"));
        Environment.SetEnvironmentVariable("COMPUTERNAME", Settings.Localhost);
        Environment.SetEnvironmentVariable("USERDNSDOMAIN", Settings.Domain);
        StandInTypes.Register();
        // The guard alone would find the commands. The import shows them to Get-Command and to the Tab key.
        using var shell = isInteractive ? PowerShell.Create(RunspaceMode.CurrentRunspace) : PowerShell.Create(runspace);
        shell.AddCommand("Import-Module").AddParameter("Assembly", typeof(Network).Assembly).AddParameter("Global").Invoke();
        Install(engine, isRemote: false);
    }

    static NetworkSettings ReadSettings()
    {
        var table = JsonDocument.Parse(SettingsJson).RootElement;
        var classes = table.GetProperty("classes").EnumerateObject().ToDictionary(
            each => each.Name,
            each => new ClassFile(
                each.Value.GetProperty("file").GetString(),
                each.Value.GetProperty("properties").EnumerateObject().ToDictionary(p => p.Name, p => p.Value.GetString())),
            StringComparer.OrdinalIgnoreCase);
        return new(table.GetProperty("domain").GetString(), table.GetProperty("localhost").GetString(), classes);
    }

    // Defines the commands' aliases in a runspace, and puts the guard on its command lookups.
    internal static void Install(EngineIntrinsics engine, bool isRemote)
    {
        foreach (string[] alias in Aliases.Split(' ').Select(pair => pair.Split('=')))
        {
            if (!engine.InvokeProvider.Item.Exists("Alias:" + alias[0]))
                engine.InvokeProvider.Item.Set("Alias:" + alias[0], alias[1]);
        }
        engine.InvokeCommand.PreCommandLookupAction += new Guard(engine, isRemote).Redirect;
    }

    // Forgets the last case's sessions, and returns whether the learner's file may run.
    public static bool BeginCase(string file)
    {
        if (SettingsJson == null) return true;
        Reported.Clear();
        CimSession.Open.Clear();
        PSSession.Open.Clear();
        RemoteSession.LastId = 0;
        RemoteShell.Reset();
        if (Guard.RefusalOf(File.ReadAllText(file)) is not string refusal) return true;
        Report($"{Path.GetFileName(file)}: {refusal}");
        return false;
    }

    // Returns the code without the words that only seem to rule out a warm host: imports of the empty
    // modules in modules/, and the property RunspaceId that remoting adds.
    public static string WithoutHostSafeWords(string code) => SettingsJson == null ? code : Regex.Replace(
        code, @"((Import|Get)-Module(\s+-Name)?|#requires\s+-Modules?)\s+['""]?(ActiveDirectory|CimCmdlets)\b(?!['""]?\s*,)|\bRunspaceId\b", "",
        RegexOptions.IgnoreCase);

    // Returns whether a warm host may run this command, since `WithoutHostSafeWords` has seen what it is given.
    public static bool IsHostSafe(string command) => SettingsJson != null && command is ("Import-Module" or "Get-Module");

    // Returns the review's remark on a call that works here but not in PowerShell 7, or null.
    public static string RemarkOn(string name, CommandAst call)
    {
        if (name.Is("Get-WmiObject"))
            return "PowerShell 7 lacks Get-WmiObject. Get-CimInstance works in both 5.1 and 7.";
        bool namesComputer = call.CommandElements.OfType<CommandParameterAst>()
            .Any(each => each.ParameterName.IsLike("Comp*") || each.ParameterName.Is("Cn"));
        return namesComputer && name.IsLike("[GS]et-Service")
            ? $"In PowerShell 7, {name} lacks -ComputerName. Invoke-Command works in both 5.1 and 7." : null;
    }

    // Tells the judge of a fault on standard error, where the program cannot swallow it.
    internal static void Report(string sentence)
    {
        if (IsInteractive) return;
        var frame = main.Debugger.GetCallStack().FirstOrDefault(each => !string.IsNullOrEmpty(each.ScriptName));
        string place = frame == null ? "" : $"{Path.GetFileName(frame.ScriptName)}, line {frame.ScriptLineNumber}: ";
        if (Reported.Add(place + sentence)) Console.Error.WriteLine($"[simulated network] {place}{sentence}");
    }

    internal static bool Is(this string text, string other) => string.Equals(text, other, StringComparison.OrdinalIgnoreCase);

    internal static bool IsLike(this string text, string pattern) =>
        WildcardPattern.Get(pattern, WildcardOptions.IgnoreCase).IsMatch(text ?? "");
}

// The program asks for what the network lacks, or one of the network's files is malformed.
public class SimulationException : Exception
{
    public SimulationException(string sentence) : base(sentence) => Network.Report(sentence);

    internal static SimulationException Lacks(string what) => new($"{what} is not simulated.");
}
