// Runs a block as another computer. As in real remoting, the block sees none of the caller's variables,
// functions or preferences, since it runs in a second runspace. Each session is a module there.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Host;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;

namespace SimulatedNetwork;

// A block's code, with an ordinary variable in place of each `$using:`, and the names that those stand for.
record RemoteBlock(ScriptBlock Code, string[] Usings)
{
    static readonly Dictionary<string, RemoteBlock> Known = new();

    public static string VariableFor(int number) => $"__using{number}";

    public static RemoteBlock Of(string text)
    {
        if (Known.TryGetValue(text, out var known)) return known;
        var usings = Parser.ParseInput(text, out _, out _).FindAll(node => node is UsingExpressionAst, true)
            .Cast<UsingExpressionAst>().OrderByDescending(node => node.Extent.StartOffset).ToList();
        string code = text;
        var names = new List<string>();
        foreach (var node in usings)
        {
            var variable = (VariableExpressionAst)node.SubExpression.Find(each => each is VariableExpressionAst, false);
            string name = VariableFor(names.Count), plain = variable.Splatted ? "@" + name : "${" + name + "}";
            code = code[..node.Extent.StartOffset] + plain + code[variable.Extent.EndOffset..];
            names.Add(variable.VariablePath.UserPath);
        }
        return Known[text] = new(ScriptBlock.Create(code), names.ToArray());
    }
}

static class RemoteShell
{
    const string Runner = "param($session, $block, $arguments, $items)"
        + " if ($null -eq $items) { . $session $block @arguments } else { $items | . $session $block @arguments }";

    static Runspace runspace;
    static bool wasUsed;

    public static bool IsRunning { get; private set; }

    // Clears what the last case left in the second runspace.
    public static void Reset()
    {
        if (wasUsed) runspace.ResetRunspaceState();
        wasUsed = false;
    }

    static void Open(PSHost host)
    {
        // Opening a runspace rewrites this variable, which a warm host would take for a case's doing.
        string modules = Environment.GetEnvironmentVariable("PSModulePath");
        runspace = RunspaceFactory.CreateRunspace(host, InitialSessionState.CreateDefault2());
        runspace.ThreadOptions = PSThreadOptions.UseCurrentThread;
        runspace.Open();
        Environment.SetEnvironmentVariable("PSModulePath", modules);
        var engine = (EngineIntrinsics)runspace.SessionStateProxy.GetVariable("ExecutionContext");
        WindowsNames.Define(engine);
        Network.Install(engine, isRemote: true);
    }

    // Returns an empty module in the second runspace. A module belongs to the default runspace when it is made.
    static PSModuleInfo NewScope()
    {
        var callers = Runspace.DefaultRunspace;
        Runspace.DefaultRunspace = runspace;
        var scope = new PSModuleInfo(linkToGlobal: true);
        Runspace.DefaultRunspace = callers;
        return scope;
    }

    // Runs the block, and returns what it wrote in order: a PSObject for output, an ErrorRecord for an error.
    public static List<object> Run(PSHost host, PSSession session, RemoteBlock block, object[] usings, object[] arguments, List<object> input)
    {
        if (runspace == null) Open(host);
        session.Scope ??= NewScope();
        for (int number = 0; number < usings.Length; number++)
            session.Scope.SessionState.PSVariable.Set(RemoteBlock.VariableFor(number), usings[number]);

        var (written, output) = (new List<object>(), new PSDataCollection<PSObject>());
        using var shell = PowerShell.Create(runspace);
        shell.AddScript(Runner, useLocalScope: true).AddArgument(session.Scope).AddArgument(block.Code).AddArgument(arguments).AddArgument(input);
        output.DataAdded += (_, added) => written.Add(output[added.Index]);
        shell.Streams.Error.DataAdded += (_, added) => written.Add(shell.Streams.Error[added.Index]);
        string caller = Computer.Current;
        Environment.SetEnvironmentVariable("COMPUTERNAME", new Computer(session.ComputerName).Name);
        IsRunning = wasUsed = true;
        try
        {
            shell.Invoke(null, output);
        }
        catch (RuntimeException error) when (error is not PipelineStoppedException)
        {
            written.Add(new ErrorRecord(error.ErrorRecord, null));
        }
        finally
        {
            IsRunning = false;
            Environment.SetEnvironmentVariable("COMPUTERNAME", caller);
        }
        return written;
    }

    // Returns a value as it arrives over the wire: with its properties, and without its methods.
    public static PSObject Received(PSObject sent)
    {
        if (sent.BaseObject is not PSCustomObject) return PSObject.AsPSObject(PSSerializer.Deserialize(PSSerializer.Serialize(sent)));
        var copy = new Row();
        foreach (var property in sent.Properties) copy[property.Name] = property.Value is Enum ? $"{property.Value}" : property.Value;
        return copy.ToObject("Deserialized." + sent.TypeNames[0]);
    }
}
