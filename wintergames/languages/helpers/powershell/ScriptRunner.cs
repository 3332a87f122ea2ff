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
        // PowerShell would go on with the next statement, and so might pass with half its data.
        AppDomain.CurrentDomain.FirstChanceException += (_, thrown) =>
        {
            if (thrown.Exception is OutOfMemoryException) Environment.FailFast("Out of memory.");
        };
        // On Windows these come from the system's settings, and not from the environment.
        if (Console.OutputEncoding.CodePage != Encoding.UTF8.CodePage)
            Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.CurrentUICulture = CultureInfo.InvariantCulture;
        host = new QuietHost(console);
        runspace = RunspaceFactory.CreateRunspace(host, InitialSessionState.CreateDefault2());
        runspace.ThreadOptions = PSThreadOptions.UseCurrentThread;
        runspace.Open();
        context = typeof(Runspace).GetProperty("ExecutionContext", Internal).GetValue(runspace);
        Engine = (EngineIntrinsics)runspace.SessionStateProxy.GetVariable("ExecutionContext");
        WindowsNames.Define(Engine);
        Current = this;
    }

    public static int RunOnce(PSHost console, string[] words) =>
        new ScriptRunner(console).Run(words[0], Parser.ParseFile(words[0], out _, out _), words[1..], ownScope: false);

    // Returns the exit code. In a scope of its own, the script's functions end with it.
    public int Run(string path, ScriptBlockAst tree, string[] arguments, bool ownScope)
    {
        using var shell = PowerShell.Create(runspace);
        // `pwsh -File` pipes stdin to a script only if its own body mentions $input.
        bool piped = !QuietInterface.InDialogue && (tree.Find(IsInput, searchNestedScriptBlocks: false) != null
            || WantsPipeline(tree) && (arguments.Length == 0 || Console.In.Peek() >= 0));
        List<string> lines = null;
        if (piped && tree.ProcessBlock != null)
            shell.AddCommand(new CmdletInfo("Read-Line", typeof(ReadLineCommand)));
        else if (piped)
            lines = TakeAllInput(ownScope ? "script:input" : "global:input");

        var script = new Command(path, isScript: false, ownScope);
        script.MergeMyResults(PipelineResultTypes.Error, PipelineResultTypes.Output);
        foreach (string word in arguments)
        {
            bool isName = word.Length > 1 && word[0] == '-' && char.IsLetter(word[1]);
            script.Parameters.Add(isName ? new CommandParameter(word) : new(null, word));
        }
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

    // `pwsh -File` sets this too. No public member tells `exit 3` from a program that ended with 3.
    void LetExitReachTheHost()
    {
        var setting = context.GetType().GetProperty("ScriptCommandProcessorShouldRethrowExit", Internal);
        setting.SetValue(context, true);
    }

    public void Reset(string folder)
    {
        runspace.ResetRunspaceState();
        runspace.SessionStateProxy.Path.SetLocation(WildcardPattern.Escape(folder));
    }

    static bool IsVariable(Ast node, string name) =>
        node is VariableExpressionAst { VariablePath: { IsDriveQualified: false } path }
        && path.UserPath.Split(':')[^1].Equals(name, StringComparison.OrdinalIgnoreCase);

    static bool IsInput(Ast node) => IsVariable(node, "input");

    // Such a script is meant to be run as `Get-Content input.txt | ./script.ps1`.
    static bool WantsPipeline(ScriptBlockAst tree)
    {
        if (WindowsNames.AreOff || tree.ProcessBlock == null) return false;
        bool FromPipeline(Ast node) => node is NamedAttributeArgumentAst argument
            && argument.ArgumentName.Equals("ValueFromPipeline", StringComparison.OrdinalIgnoreCase);
        return tree.ParamBlock?.Find(FromPipeline, false) != null
            || tree.ProcessBlock.Find(node => IsVariable(node, "_") || IsVariable(node, "PSItem"), false) != null;
    }

    // From here on the console reads from $input, so that the two share one place in the text.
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

// Pipes a line at a time, so that the script can read the console between two.
public class ReadLineCommand : Cmdlet
{
    protected override void EndProcessing()
    {
        while (Console.ReadLine() is string line) WriteObject(line);
    }
}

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
