// Runs PowerShell scripts as `pwsh -File` does on Windows.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Host;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;
using System.Reflection;
using System.Text;
using Microsoft.Win32.SafeHandles;

// One runspace in which to run scripts. `Driver` is the path of driver.ps1 in a function event, or null.
public class ScriptRunner
{
    readonly QuietHost host;
    readonly Runspace runspace;
    readonly object context;

    public const BindingFlags Internal = BindingFlags.NonPublic | BindingFlags.Instance;
    public static readonly string Driver = Environment.GetEnvironmentVariable("WINTERGAMES_DRIVER");
    public static ScriptRunner Current { get; private set; }
    public EngineIntrinsics Engine { get; }

    public ScriptRunner(PSHost console)
    {
        // End the process when memory runs out. PowerShell would go on, and might pass with half its data.
        AppDomain.CurrentDomain.FirstChanceException += (_, thrown) =>
        {
            if (thrown.Exception is OutOfMemoryException) Environment.FailFast("Out of memory.");
        };
        // Set the encoding and culture, which Windows takes from its settings and not from the environment.
        if (Console.OutputEncoding.CodePage != Encoding.UTF8.CodePage)
            Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.CurrentUICulture = CultureInfo.InvariantCulture;
        // On a terminal, .NET's own reader echoes every key. A plain reader of descriptor 0 does not.
        if (QuietInterface.InDialogue && !Console.IsInputRedirected)
            Console.SetIn(new StreamReader(new FileStream(new SafeFileHandle(0, ownsHandle: false), FileAccess.Read)));
        host = new QuietHost(console);
        runspace = RunspaceFactory.CreateRunspace(host, InitialSessionState.CreateDefault2());
        runspace.ThreadOptions = PSThreadOptions.UseCurrentThread;
        runspace.Open();
        context = typeof(Runspace).GetProperty("ExecutionContext", Internal).GetValue(runspace);
        Engine = (EngineIntrinsics)runspace.SessionStateProxy.GetVariable("ExecutionContext");
        WindowsNames.Define(Engine);
        SimulatedNetwork.Network.Import(runspace, Engine);
        Current = this;
    }

    // Runs the script named in `pwsh -File run.ps1 SCRIPT ARGUMENT...`, and returns its exit code.
    // The words come from the command line, because run.ps1's $args has already split `-Name:value`.
    public static int RunOnce(PSHost console)
    {
        string[] words = Environment.GetCommandLineArgs().SkipWhile(word => word != "-File").Skip(2).ToArray();
        return new ScriptRunner(console).Run(words[0], Parser.ParseFile(words[0], out _, out _), words[1..], ownScope: false);
    }

    // Runs a script and returns its exit code. With `ownScope`, its functions are gone afterwards.
    public int Run(string path, ScriptBlockAst tree, string[] arguments, bool ownScope)
    {
        if (!SimulatedNetwork.Network.BeginCase(path == Driver ? arguments[0] : path)) return 1;
        using var shell = PowerShell.Create(runspace);
        // `pwsh -File` pipes stdin to a script only if its own body mentions $input. Here a process block
        // that takes pipeline input gets it too, unless the case has arguments and no input.
        bool piped = !QuietInterface.InDialogue && !QuietInterface.HasPerson
            && (tree.Find(IsInput, searchNestedScriptBlocks: false) != null
                || WantsPipeline(tree) && (arguments.Length == 0 || Console.In.Peek() >= 0));
        List<string> lines = null;
        if (piped && tree.ProcessBlock != null)
            shell.AddCommand(new CmdletInfo("Read-Line", typeof(ReadLineCommand)));
        else if (piped)
            lines = TakeAllInput(ownScope ? "script:input" : "global:input");

        var script = new Command(path, isScript: false, ownScope);
        script.MergeMyResults(PipelineResultTypes.Error, PipelineResultTypes.Output);
        foreach (var parameter in ParseArguments(arguments)) script.Parameters.Add(parameter);
        shell.Commands.AddCommand(script).AddCommand("Out-Default");
        host.ExitCode = 0;
        LetExitReachTheHost();
        try
        {
            shell.Invoke(lines);
        }
        catch (RuntimeException error)
        {
            Report(error.ErrorRecord);
            return 1;
        }
        return host.ExitCode;
    }

    // Turns command-line words into parameters by the rules of `pwsh -File`. A word that starts with a
    // dash is a name. In `-Name:value`, true and false become Booleans, with or without a `$`.
    // `-Name:` takes the next word as a string, and is dropped if there is none.
    static IEnumerable<CommandParameter> ParseArguments(string[] arguments)
    {
        var words = new Queue<string>(arguments);
        while (words.TryDequeue(out string word))
        {
            if (word is not ['-' or '\u2013' or '\u2014' or '\u2015', _, ..])
                yield return new(null, word);
            else if (word.Split(':', 2) is not [var name, var value])
                yield return new(word);
            else if (value != "")
                yield return new(name, value.ToLowerInvariant() switch
                {
                    "true" or "$true" => true,
                    "false" or "$false" => false,
                    _ => value,
                });
            else if (words.TryDequeue(out string next))
                yield return new(name, next);
        }
    }

    // Makes `exit` report its code to the host, through the internal setting that `pwsh -File` uses.
    // No public member tells `exit 3` from a native command that ended with 3.
    void LetExitReachTheHost()
    {
        var setting = context.GetType().GetProperty("ScriptCommandProcessorShouldRethrowExit", Internal);
        setting.SetValue(context, true);
    }

    // Clears the runspace's variables, and goes back to `folder`.
    public void Reset(string folder)
    {
        runspace.ResetRunspaceState();
        runspace.SessionStateProxy.Path.SetLocation(WildcardPattern.Escape(folder));
    }

    static bool IsVariable(Ast node, string name) =>
        node is VariableExpressionAst { VariablePath: { IsDriveQualified: false } path }
        && path.UserPath.Split(':')[^1].Equals(name, StringComparison.OrdinalIgnoreCase);

    static bool IsInput(Ast node) => IsVariable(node, "input");

    // Returns whether the script's process block takes pipeline input, as in `Get-Content input.txt | ./script.ps1`.
    static bool WantsPipeline(ScriptBlockAst tree)
    {
        if (tree.ProcessBlock == null) return false;
        bool FromPipeline(Ast node) => node is NamedAttributeArgumentAst argument
            && argument.ArgumentName.Equals("ValueFromPipeline", StringComparison.OrdinalIgnoreCase);
        return tree.ParamBlock?.Find(FromPipeline, false) != null
            || tree.ProcessBlock.Find(node => IsVariable(node, "_") || IsVariable(node, "PSItem"), false) != null;
    }

    // Reads all of standard input, and redirects the console to $input so that both share one position.
    List<string> TakeAllInput(string variable)
    {
        var lines = new List<string>();
        while (Console.ReadLine() is string line) lines.Add(line);
        Console.SetIn(new LineReader(() => Engine.SessionState.PSVariable.GetValue(variable)));
        return lines;
    }

    void Report(ErrorRecord error)
    {
        using var shell = PowerShell.Create(runspace);
        Console.Error.WriteLine(shell.AddCommand("Out-String").Invoke(new[] { error })[0].ToString().Trim());
    }
}

// This cmdlet pipes standard input a line at a time, so that the script can also read the console.
public class ReadLineCommand : Cmdlet
{
    protected override void EndProcessing()
    {
        while (Console.ReadLine() is string line) WriteObject(line);
    }
}

// This reader takes its text from the enumerator of lines that `findLines` returns.
class LineReader(Func<object> findLines) : TextReader
{
    string line = "";
    int place;

    public override int Peek()
    {
        if (place == line.Length && findLines() is IEnumerator lines && lines.MoveNext())
            (line, place) = (lines.Current + "\n", 0);
        return place < line.Length ? line[place] : -1;
    }

    public override int Read() => Peek() < 0 ? -1 : line[place++];
}
