// Runs PowerShell scripts as `pwsh -File` does, except that prompts and log lines go to stderr.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.IO;
using System.Management.Automation;
using System.Management.Automation.Host;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;
using System.Reflection;
using System.Security;
using System.Text;
using System.Text.RegularExpressions;

public class ScriptRunner
{
    readonly QuietHost host;
    readonly Runspace runspace;

    public ScriptRunner(PSHost console)
    {
        host = new QuietHost(console);
        runspace = RunspaceFactory.CreateRunspace(host, InitialSessionState.CreateDefault2());
        runspace.ThreadOptions = PSThreadOptions.UseCurrentThread;
        runspace.Open();
    }

    public static int RunOnce(PSHost console, string[] words) =>
        new ScriptRunner(console).Run(words[0], words[1..], ownScope: false);

    // Returns the exit code. In a scope of its own, the script's functions end with it.
    public int Run(string path, string[] arguments, bool ownScope)
    {
        using var shell = PowerShell.Create(runspace);
        var tree = Parser.ParseFile(path, out _, out _);
        // `pwsh -File` pipes stdin to a script only if its own body mentions $input.
        bool piped = tree.Find(IsInput, searchNestedScriptBlocks: false) != null;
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
        const BindingFlags Internal = BindingFlags.NonPublic | BindingFlags.Instance;
        var context = typeof(Runspace).GetProperty("ExecutionContext", Internal).GetValue(runspace);
        var setting = context.GetType().GetProperty("ScriptCommandProcessorShouldRethrowExit", Internal);
        setting.SetValue(context, true);
    }

    public void Reset(string folder)
    {
        runspace.ResetRunspaceState();
        runspace.SessionStateProxy.Path.SetLocation(WildcardPattern.Escape(folder));
    }

    static bool IsInput(Ast node) =>
        node is VariableExpressionAst variable
        && variable.VariablePath.UserPath.Equals("input", StringComparison.OrdinalIgnoreCase);

    // From here on the console reads from $input, so that the two share one place in the text.
    List<string> TakeAllInput(string variable)
    {
        var lines = new List<string>();
        while (Console.ReadLine() is string line) lines.Add(line);
        var engine = (EngineIntrinsics)runspace.SessionStateProxy.GetVariable("ExecutionContext");
        Console.SetIn(new LineReader(() => engine.SessionState.PSVariable.GetValue(variable)));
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

class QuietHost(PSHost console) : PSHost
{
    public int ExitCode;
    public override PSHostUserInterface UI { get; } = new QuietInterface(console.UI);
    public override string Name => console.Name;
    public override Version Version => console.Version;
    public override Guid InstanceId => console.InstanceId;
    public override PSObject PrivateData => console.PrivateData;
    public override CultureInfo CurrentCulture => console.CurrentCulture;
    public override CultureInfo CurrentUICulture => console.CurrentUICulture;
    public override void SetShouldExit(int exitCode) => ExitCode = exitCode;
    public override void EnterNestedPrompt() => throw new PSNotSupportedException();
    public override void ExitNestedPrompt() { }
    public override void NotifyBeginApplication() { }
    public override void NotifyEndApplication() { }
}

class QuietInterface(PSHostUserInterface console) : PSHostUserInterface
{
    public override PSHostRawUserInterface RawUI => console.RawUI;
    public override void Write(string text) => console.Write(text);
    public override void Write(ConsoleColor ink, ConsoleColor paper, string text) => Write(text);
    public override void WriteLine(string text) => console.WriteLine(text);

    public override void WriteErrorLine(string text) => Console.Error.WriteLine(text);
    public override void WriteDebugLine(string text) => WriteErrorLine("DEBUG: " + text);
    public override void WriteVerboseLine(string text) => WriteErrorLine("VERBOSE: " + text);
    public override void WriteWarningLine(string text) => WriteErrorLine("WARNING: " + text);
    public override void WriteProgress(long source, ProgressRecord record) { }

    public override string ReadLine() => Console.ReadLine();

    public override SecureString ReadLineAsSecureString()
    {
        var secret = new SecureString();
        foreach (char character in ReadLine() ?? "") secret.AppendChar(character);
        return secret;
    }

    // Read-Host asks this way, and so does a mandatory parameter.
    public override Dictionary<string, PSObject> Prompt(
        string caption, string message, Collection<FieldDescription> fields)
    {
        var answers = new Dictionary<string, PSObject>();
        foreach (var field in fields)
        {
            WriteErrorLine(field.Name + ":");
            object answer = field.ParameterTypeName == nameof(SecureString) ? ReadLineAsSecureString()
                : field.ParameterTypeName?.EndsWith("[]") == true ? ReadList()
                : ReadLine();
            if (answer == null) break;
            answers[field.Name] = PSObject.AsPSObject(answer);
        }
        return answers;
    }

    string[] ReadList()
    {
        var items = new List<string>();
        while (ReadLine() is { Length: > 0 } item) items.Add(item);
        return items.ToArray();
    }

    public override int PromptForChoice(
        string caption, string message, Collection<ChoiceDescription> choices, int usual)
    {
        WriteErrorLine(caption + " " + message);
        while (ReadLine()?.Trim() is { Length: > 0 } answer)
        {
            for (int i = 0; i < choices.Count; i++)
            {
                string label = choices[i].Label.ToUpperInvariant(), typed = answer.ToUpperInvariant();
                if (label.Replace("&", "") == typed || label.Contains("&" + typed)) return i;
            }
        }
        return usual;
    }

    public override PSCredential PromptForCredential(
        string caption, string message, string user, string target) =>
        new(string.IsNullOrEmpty(user) ? ReadLine() : user, ReadLineAsSecureString());

    public override PSCredential PromptForCredential(
        string caption, string message, string user, string target,
        PSCredentialTypes types, PSCredentialUIOptions options) =>
        PromptForCredential(caption, message, user, target);
}

// Serves cases in one runspace, which is reset after each.
public static class WarmHost
{
    // What reaches past a reset of the runspace.
    static readonly Regex NeedsOwnProcess = new(
        @"\$Host\b|ExitCode\s*=|global:|function:|alias|\b(sal|nal|ipmo|nmo|ndr)\b|\s-Sco|\s-Set"
        + @"|\bstatic\b|Add-Type|-TypeData|-FormatData|-Module|using\s+(module|assembly)|#requires\s+-m"
        + @"|PSDrive|PSDebug|PSStyle|Transcript|Register|-(Thread)?Job|-Parallel"
        + @"|AppDomain|AppContext|Threading|Runspace|Accelerators",
        RegexOptions.IgnoreCase);

    public static void Serve(PSHost console, string descriptor, string marker)
    {
        var utf8 = new UTF8Encoding(false);
        var requests = new StreamReader("/dev/fd/" + descriptor);
        var replies = Console.OpenStandardOutput();
        var runner = new ScriptRunner(console);
        string folder = Environment.CurrentDirectory, clean = ProcessState();
        (string Text, bool Fits) last = (null, false);
        for (char status = '0'; ProcessState() == clean;)
        {
            replies.Write(utf8.GetBytes(marker + status + "\n"));
            if (requests.ReadLine() is not string path) return;
            string text = File.ReadAllText(path);
            if (text != last.Text) last = (text, !NeedsOwnProcess.IsMatch(text));
            status = '?';
            if (!last.Fits) continue;

            using var input = new StreamReader(Console.OpenStandardInput(), utf8, false);
            Console.SetIn(input);
            status = runner.Run(path, Array.Empty<string>(), ownScope: true) == 0 ? '0' : '1';
            runner.Reset(folder);
        }
    }

    static string ProcessState()
    {
        var state = new StringBuilder();
        foreach (DictionaryEntry variable in Environment.GetEnvironmentVariables())
            state.Append(variable.Key).Append('=').Append(variable.Value).Append('\0');
        return state.AppendJoin(
            '\0', Environment.CurrentDirectory, CultureInfo.CurrentCulture, CultureInfo.CurrentUICulture,
            CultureInfo.DefaultThreadCurrentCulture, Console.InputEncoding.CodePage,
            Console.OutputEncoding.CodePage, Console.Out.GetHashCode(), Console.Out.NewLine,
            Console.Error.GetHashCode()).ToString();
    }
}
