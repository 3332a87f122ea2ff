// Runs PowerShell scripts as `pwsh -File` does, except that prompts and log lines go to stderr.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.IO;
using System.Linq;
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
    readonly object context;

    public const BindingFlags Internal = BindingFlags.NonPublic | BindingFlags.Instance;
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
    }

    public static int RunOnce(PSHost console, string[] words) =>
        new ScriptRunner(console).Run(words[0], Parser.ParseFile(words[0], out _, out _), words[1..], ownScope: false);

    // Returns the exit code. In a scope of its own, the script's functions end with it.
    public int Run(string path, ScriptBlockAst tree, string[] arguments, bool ownScope)
    {
        using var shell = PowerShell.Create(runspace);
        // `pwsh -File` pipes stdin to a script only if its own body mentions $input.
        bool piped = !QuietInterface.InDialogue && tree.Find(IsInput, searchNestedScriptBlocks: false) != null;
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

    static bool IsInput(Ast node) =>
        node is VariableExpressionAst variable
        && variable.VariablePath.UserPath.Equals("input", StringComparison.OrdinalIgnoreCase);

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

class QuietHost(PSHost console) : PSHost
{
    public int ExitCode;
    public override PSHostUserInterface UI { get; } = new QuietInterface(console.UI);
    public override string Name => console.Name;
    public override Version Version => console.Version;
    public override Guid InstanceId => console.InstanceId;
    public override PSObject PrivateData => console.PrivateData;
    public override CultureInfo CurrentCulture => CultureInfo.InvariantCulture;
    public override CultureInfo CurrentUICulture => CultureInfo.InvariantCulture;
    public override void SetShouldExit(int exitCode) => ExitCode = exitCode;
    public override void EnterNestedPrompt() => throw new PSNotSupportedException();
    public override void ExitNestedPrompt() { }
    public override void NotifyBeginApplication() { }
    public override void NotifyEndApplication() { }
}

class QuietInterface(PSHostUserInterface console) : PSHostUserInterface
{
    public static readonly bool InDialogue = Environment.GetEnvironmentVariable("WINTERGAMES_TERMINAL") != null;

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
            if (InDialogue) Write(field.Name + ": ");
            else WriteErrorLine(field.Name + ":");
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

// A script file, and whether its text lets it share a process with other cases.
class Script
{
    // What reaches past a reset of the runspace, or runs code that is in no file.
    public static readonly Regex NeedsOwnProcess = new(
        @"\$Host\b|ExitCode\s*=|global:|function:|alias|\b(sal|nal|ipmo|nmo|ndr)\b|\s-Sco|\s-Set|SetSeed"
        + @"|\bstatic\b|Add-Type|-TypeData|-FormatData|-Module|using\s+(module|assembly)|#requires\s+-m"
        + @"|PSDrive|PSDebug|PSStyle|Transcript|Register|-(Thread)?Job|-Parallel|-History|StackName"
        + @"|AppDomain|AppContext|Threading|Runspace|Accelerators|TypeDescriptor|Pool\[|::Intern\b|Listeners"
        + @"|Invoke-Expression|Get-Command|Get-Help|ExecutionContext|InvokeCommand|Parser\]|Assembly|Reflection"
        + @"|(ScriptBlock|PowerShell)\]::|\.(Get(Method|Field|Property|Member)s?|InvokeMember)\(",
        RegexOptions.IgnoreCase);

    // The host compares these after each case.
    static readonly Regex WatchedStatic = new("(Encoding|Culture|CurrentDirectory)$", RegexOptions.IgnoreCase);
    static readonly Dictionary<string, Script> Known = new();

    public readonly string Text;
    public readonly ScriptBlockAst Tree;
    public readonly bool Fits, DefinesTypes;
    public CommandInfo Compiled;

    Script(string path, string text)
    {
        Text = text;
        Tree = Parser.ParseInput(text, path, out _, out _);
        Fits = !NeedsOwnProcess.IsMatch(text) && Tree.Find(MayChangeStatic, true) == null;
        DefinesTypes = Tree.Find(node => node is TypeDefinitionAst, true) != null;
    }

    public static Script At(string path)
    {
        string text = File.ReadAllText(path);
        return Known.TryGetValue(path, out var script) && script.Text == text ? script : Known[path] = new(path, text);
    }

    static bool MayChangeStatic(Ast node)
    {
        if (node is not MemberExpressionAst { Static: true } member) return false;
        if (member is not { Expression: TypeExpressionAst, Member: StringConstantExpressionAst name }) return true;
        if (WatchedStatic.IsMatch(name.Value)) return false;
        while (node.Parent is MemberExpressionAst or ArrayLiteralAst or ConvertExpressionAst
            || node.Parent is IndexExpressionAst index && index.Target == node)
            node = node.Parent;
        return Regex.IsMatch(name.Value, "^(?i:set|add)_")
            || node.Parent is AssignmentStatementAst assignment && assignment.Left == node
            || node.Parent is UnaryExpressionAst
            {
                TokenKind: TokenKind.PlusPlus or TokenKind.MinusMinus
                    or TokenKind.PostfixPlusPlus or TokenKind.PostfixMinusMinus,
            };
    }
}

// Serves cases in one runspace, which is reset after each. It ends without a reply if a case calls
// a script or a command that does not fit, or leaves the session changed.
public class WarmHost
{
    static readonly string Home = Path.GetDirectoryName(typeof(PSObject).Assembly.Location);

    readonly ScriptRunner runner;
    readonly Dictionary<string, bool> fittingNames = new();
    Script main;

    WarmHost(PSHost console)
    {
        runner = new ScriptRunner(console);
        runner.Engine.InvokeCommand.PostCommandLookupAction = Inspect;
    }

    public static void Serve(PSHost console, string source, string marker) =>
        new WarmHost(console).Serve(new StreamReader(Path.Combine("/dev/fd", source)), marker);

    void Serve(StreamReader requests, string marker)
    {
        var utf8 = new UTF8Encoding(false);
        var replies = Console.OpenStandardOutput();
        string folder = Environment.CurrentDirectory;
        runner.Reset(folder);
        var clean = State();
        for (char status = '0'; State().SequenceEqual(clean);)
        {
            replies.Write(utf8.GetBytes(marker + status + "\n"));
            if (requests.ReadLine() is not string path) return;
            main = Script.At(path);
            status = '?';
            if (!main.Fits) continue;

            using var input = new StreamReader(Console.OpenStandardInput(), utf8, false);
            Console.SetIn(input);
            status = runner.Run(path, main.Tree, Array.Empty<string>(), ownScope: true) == 0 ? '0' : '1';
            runner.Reset(folder);
        }
    }

    // PowerShell calls this for every command, however its name or path was worked out.
    void Inspect(object sender, CommandLookupEventArgs lookup)
    {
        bool fits;
        if (lookup.Command is ExternalScriptInfo file)
        {
            var script = Script.At(file.Path);
            // A compiled script holds on to the classes that it once found in another.
            fits = script == main || script.Fits && !script.DefinesTypes && !main.DefinesTypes;
            // PowerShell would compile a script with a `using` anew for every case.
            lookup.Command = script.Compiled ??= file;
        }
        else
        {
            string name = lookup.Command is AliasInfo alias ? alias.Definition : lookup.Command.Name;
            if (!fittingNames.TryGetValue(name, out fits))
                fits = fittingNames[name] = !Script.NeedsOwnProcess.IsMatch(name);
            fits &= IsBuiltIn(lookup.Command.Module);
        }
        if (!fits) Environment.Exit(0);
    }

    static bool IsBuiltIn(PSModuleInfo module) => module == null || module.ModuleBase.StartsWith(Home);

    // What a reset leaves as it is.
    List<object> State()
    {
        var session = runner.Engine.SessionState;
        var state = new List<object>
        {
            Environment.CurrentDirectory, CultureInfo.CurrentCulture.Name, CultureInfo.CurrentUICulture.Name,
            CultureInfo.CurrentCulture.IsReadOnly, CultureInfo.DefaultThreadCurrentCulture,
            CultureInfo.DefaultThreadCurrentUICulture, Console.InputEncoding.CodePage,
            Console.OutputEncoding.CodePage, Console.Out, Console.Out.NewLine, Console.Error,
            session.Path.LocationStack(null).Count, session.LanguageMode,
        };
        var tables = new[]
        {
            Environment.GetEnvironmentVariables(), session.PSVariable.GetValue("PSVersionTable"),
            session.PSVariable.GetValue("PSDefaultParameterValues"),
        };
        foreach (var table in tables.OfType<IDictionary>())
            foreach (DictionaryEntry entry in table) state.Add((entry.Key, entry.Value));

        // The public way to list these, through their drives, takes longer than a case.
        var inner = typeof(SessionState).GetProperty("Internal", ScriptRunner.Internal).GetValue(session);
        foreach (string getter in new[] { "GetFunctionTable", "GetAliasTable" })
        {
            var table = (IDictionary)inner.GetType().GetMethod(getter, ScriptRunner.Internal).Invoke(inner, null);
            foreach (CommandInfo command in table.Values)
            {
                // PowerShell's own modules add theirs when they are first used.
                if (command.Module == null || !IsBuiltIn(command.Module))
                    state.Add((command.Name, (command as FunctionInfo)?.ScriptBlock ?? (object)command.Definition));
            }
        }
        return state;
    }
}
