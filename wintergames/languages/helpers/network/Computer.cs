// A computer is a folder under computers/. Its state.txt says how it fails to answer, if it does.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace SimulatedNetwork;

public enum Protocol { Default, Dcom, Wsman }

// What came of an attempt to reach a computer.
enum Reachability { Reached, UnknownName, Silent, Denied }

class Computer
{
    static readonly string[] States = ["up", "down", "denied", "no-ping", "no-wsman", "no-dcom"];

    // This is the computer that runs the current code. It changes during a remote block.
    public static string Current => Environment.GetEnvironmentVariable("COMPUTERNAME");

    public readonly string Name;
    readonly string folder;
    readonly int number;

    // Finds a computer by its name, its full name or its address. It need not exist.
    public Computer(string given)
    {
        string name = given is null or "." or "127.0.0.1" or "::1" || given.Is("localhost") ? Current : given.TrimEnd('.');
        string suffix = "." + Network.Settings.Domain, all = Path.Combine(Network.Folder, "computers");
        if (name.EndsWith(suffix, StringComparison.OrdinalIgnoreCase)) name = name[..^suffix.Length];
        string[] folders = Directory.Exists(all) ? Directory.GetDirectories(all) : [];
        Array.Sort(folders, StringComparer.Ordinal);
        for (int at = 0; at < folders.Length; at++)
        {
            if (Path.GetFileName(folders[at]).Is(name) || AddressOf(at + 1) == name) (folder, number) = (folders[at], at + 1);
        }
        Name = Path.GetFileName(folder) ?? name;
    }

    public bool IsLocal => Name.Is(Current);
    public string FullName => $"{Name}.{Network.Settings.Domain}";
    public string Address => AddressOf(number);

    // A computer that lacks a file which `[network.classes]` names counts as missing.
    public bool Exists => IsLocal || folder != null && Network.Settings.Classes.Values.All(each => File.Exists(Path.Combine(folder, each.File)));

    // These addresses are reserved for tests, and lead nowhere on the internet.
    static string AddressOf(int number) => $"198.18.{number / 250}.{number % 250 + 1}";

    // Tries to reach the computer by `protocol`, or by a ping if that is null.
    public Reachability Reach(Protocol? protocol)
    {
        if (IsLocal) return Reachability.Reached;
        if (!Exists) return Reachability.UnknownName;
        string file = Path.Combine(folder, "state.txt");
        string[] state = File.Exists(file) ? File.ReadAllText(file).Split((char[])null, StringSplitOptions.RemoveEmptyEntries) : [];
        if (state.Except(States).FirstOrDefault() is string word)
            throw new SimulationException($"computers/{Name}/state.txt has '{word}', and takes only {string.Join(", ", States)}.");
        if (state.Contains("down") || state.Contains($"no-{protocol?.ToString().ToLowerInvariant() ?? "ping"}")) return Reachability.Silent;
        return protocol != null && state.Contains("denied") ? Reachability.Denied : Reachability.Reached;
    }

    // Returns the message that WinRM gives for a failed attempt.
    public static string WinRMMessage(Reachability answer) => answer switch
    {
        Reachability.Denied => "Access is denied.",
        Reachability.UnknownName => "The WinRM client cannot process the request because the server name cannot be resolved.",
        _ => "WinRM cannot complete the operation. Verify that the specified computer name is valid, that the computer"
            + " is accessible over the network, and that a firewall exception for the WinRM service is enabled.",
    };

    // Returns the name and the path of each class that the computer has a file for.
    public Dictionary<string, string> ClassFiles()
    {
        var files = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
        if (folder == null) return files;
        foreach (string file in Directory.GetFiles(folder).Order(StringComparer.Ordinal))
        {
            // The name of a class has an underscore, as in Win32_BIOS.
            string name = Path.GetFileNameWithoutExtension(file);
            if (name.Contains('_') && Path.GetExtension(file) is ".csv" or ".json") files[name] = file;
        }
        foreach (var (name, source) in Network.Settings.Classes) files[name] = Path.Combine(folder, source.File);
        return files;
    }
}
