// The warm host for PowerShell, which runs many cases in one process.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Host;
using System.Management.Automation.Language;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;

// A parsed script, from a file or a string. `CanShareProcess` is true if a warm host may run it.
class Script
{
    // This matches code whose effects outlast a reset of the runspace, or that runs other code unchecked.
    public static readonly Regex NeedsOwnProcess = new(
        @"\$Host\b|ExitCode\s*=|global:|function:|(?<!\[)alias|\b(sal|nal|ipmo|nmo|ndr)\b|\s-Sco|\s-Set|SetSeed"
        + @"|Add-Type|-TypeData|-FormatData|-Module\b|using\s+(module|assembly)|#requires\s+-m"
        + @"|PSDrive|PSDebug|PSStyle|Transcript|Register|-(Thread)?Job|-Parallel|-History|StackName"
        + @"|AppDomain|AppContext|Threading|Runspace|Accelerators|TypeDescriptor|Pool\[|::Intern\b|Listeners"
        + @"|Get-Command|Get-Help|ExecutionContext|InvokeCommand|Parser\]|Assembly|Reflection"
        + @"|(ScriptBlock|PowerShell)\]::|\.(Get(Method|Field|Property|Member)s?|InvokeMember)\(",
        RegexOptions.IgnoreCase);

    // A script may set these static properties, because the host checks them after each case.
    static readonly Regex WatchedStatic = new("(Encoding|Culture|CurrentDirectory)$", RegexOptions.IgnoreCase);
    static readonly Dictionary<string, Script> Known = new();

    public readonly string Text;
    public readonly ScriptBlockAst Tree;
    public readonly bool CanShareProcess, DefinesTypes, HasStaticState;
    public CommandInfo Compiled;

    public Script(string path, string text)
    {
        Text = text;
        Tree = Parser.ParseInput(text, path, out var tokens, out _);
        var code = text.ToCharArray();
        foreach (var comment in tokens.Where(token => token.Kind == TokenKind.Comment && !IsRequires(token)))
            Array.Fill(code, ' ', comment.Extent.StartOffset, comment.Text.Length);
        DefinesTypes = Tree.Find(node => node is TypeDefinitionAst, true) != null;
        // Static properties last as long as their class does, and only the driver makes a class anew for each case.
        HasStaticState = Tree.Find(node => node is PropertyMemberAst { IsStatic: true }
            or FunctionMemberAst { IsStatic: true, IsConstructor: true }, true) != null;
        CanShareProcess = !NeedsOwnProcess.IsMatch(SimulatedNetwork.Network.WithoutHostSafeWords(new string(code)))
            && Tree.Find(MayChangeStatic, true) == null
            && (!HasStaticState || ScriptRunner.Driver != null);
    }

    // Returns the script in this file, which is parsed again only if its text has changed.
    public static Script At(string path)
    {
        string text = File.ReadAllText(path);
        return Known.TryGetValue(path, out var script) && script.Text == text ? script : Known[path] = new(path, text);
    }

    static bool IsRequires(Token comment) => comment.Text.StartsWith("#requires", StringComparison.OrdinalIgnoreCase);

    // Returns whether a type's name, such as `[Stack]`, is that of a class in the same file.
    static bool IsOwnClass(Ast type)
    {
        var root = type;
        while (root.Parent != null) root = root.Parent;
        return root.Find(node => node is TypeDefinitionAst own && $"[{own.Name}]" == type.Extent.Text, false) != null;
    }

    // Returns whether the node may assign to a static member, which every later case would see.
    static bool MayChangeStatic(Ast node)
    {
        if (node is not MemberExpressionAst { Static: true } member) return false;
        if (member is not { Expression: TypeExpressionAst, Member: StringConstantExpressionAst name }) return true;
        if (WatchedStatic.IsMatch(name.Value)) return false;
        if (IsOwnClass(member.Expression)) return false;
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

// Checks the string that Invoke-Expression is given, as a file is checked, and ends the host if it needs
// its own process. It is a validator on the real cmdlet's parameter, so the string runs as it always does.
class ExpressionCheck : ValidateArgumentsAttribute
{
    static bool isInstalled;

    // Adds the check to the cmdlet, once. PowerShell has no public way to add a validator.
    public static void Install(EngineIntrinsics engine)
    {
        if (isInstalled) return;
        isInstalled = true;
        const BindingFlags Any = ScriptRunner.Internal | BindingFlags.Public;
        static object Get(object owner, string name) => owner.GetType().GetProperty(name, Any).GetValue(owner);
        try
        {
            var cmdlet = engine.InvokeCommand.GetCmdlet(@"Microsoft.PowerShell.Utility\Invoke-Expression");
            var parameters = Get(Get(Get(cmdlet, "CommandMetadata"), "StaticCommandParameterMetadata"), "BindableParameters");
            var parameter = Get(((IDictionary)parameters)["Command"], "Parameter");
            var validators = parameter.GetType().GetField("<ValidationAttributes>k__BackingField", Any);
            var present = (ValidateArgumentsAttribute[])validators.GetValue(parameter);
            validators.SetValue(parameter, present.Append(new ExpressionCheck()).ToArray());
        }
        catch (SystemException)
        {
            // This PowerShell is built differently, so the script must run in a process of its own.
            Environment.Exit(0);
        }
    }

    protected override void Validate(object text, EngineIntrinsics engine)
    {
        if (new Script(null, $"{text}") is not { CanShareProcess: true, DefinesTypes: false }) Environment.Exit(0);
    }
}

// Serves cases in one runspace, which is reset after each. It ends without a reply if a case calls
// a script or a command that needs its own process, or leaves the session changed.
public class WarmHost
{
    static readonly string Home = Path.GetDirectoryName(typeof(PSObject).Assembly.Location);
    static readonly string Reviewer = Environment.GetEnvironmentVariable("WINTERGAMES_REVIEWER");

    readonly ScriptRunner runner;
    readonly Dictionary<string, bool> sharableNames = new();
    Script main;

    WarmHost(PSHost console)
    {
        runner = new ScriptRunner(console);
        runner.Engine.InvokeCommand.PostCommandLookupAction = Inspect;
    }

    // `source` is a descriptor's number, or on Windows a pipe's full name, which Path.Combine leaves as it is.
    public static void Serve(PSHost console, string source, string marker) =>
        new WarmHost(console).Serve(new StreamReader(Path.Combine("/dev/fd", source)), marker);

    // Runs the script that each request names, and replies to it: see execution/host.py.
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
            if (!main.CanShareProcess) continue;

            using var input = new StreamReader(Console.OpenStandardInput(), utf8, false);
            Console.SetIn(input);
            string[] words = ScriptRunner.Driver is string driver && path != Reviewer ? new[] { driver, path } : new[] { path };
            status = runner.Run(words[0], Script.At(words[0]).Tree, words[1..], ownScope: true) == 0 ? '0' : '1';
            runner.Reset(folder);
        }
    }

    // Ends the host if a command cannot share the process. PowerShell calls this at every lookup.
    void Inspect(object sender, CommandLookupEventArgs lookup)
    {
        bool canShare;
        if (lookup.Command is ExternalScriptInfo file)
        {
            var script = Script.At(file.Path);
            // Classes rule out a second file, because a compiled script keeps those that it first found.
            canShare = script == main || file.Path == ScriptRunner.Driver
                || script.CanShareProcess && !script.DefinesTypes && !main.DefinesTypes;
            // Reuse the compiled script. PowerShell would compile one with a `using` again for every case.
            lookup.Command = script.Compiled ??= file;
        }
        else
        {
            string name = lookup.Command is AliasInfo alias ? alias.Definition : lookup.Command.Name;
            if (!sharableNames.TryGetValue(name, out canShare))
                canShare = sharableNames[name] = !Script.NeedsOwnProcess.IsMatch(name) || SimulatedNetwork.Network.IsHostSafe(name);
            canShare &= lookup.Command.Module == LoadedFile.Module || IsBuiltIn(lookup.Command.Module);
            if (name.EndsWith("Invoke-Expression", StringComparison.OrdinalIgnoreCase)) ExpressionCheck.Install(runner.Engine);
        }
        if (!canShare) Environment.Exit(0);
    }

    static bool IsBuiltIn(PSModuleInfo module) => module == null || module.ModuleBase.StartsWith(Home);

    // Returns the state that a reset of the runspace does not restore, to compare between cases.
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

        // Listing functions and aliases through their public drives takes longer than a case.
        var inner = typeof(SessionState).GetProperty("Internal", ScriptRunner.Internal).GetValue(session);
        foreach (string getter in new[] { "GetFunctionTable", "GetAliasTable" })
        {
            var table = (IDictionary)inner.GetType().GetMethod(getter, ScriptRunner.Internal).Invoke(inner, null);
            foreach (CommandInfo command in table.Values)
            {
                // Skip the commands of built-in modules, which appear when a module is first used.
                if (command.Module == null || !IsBuiltIn(command.Module))
                    state.Add((command.Name, (command as FunctionInfo)?.ScriptBlock ?? (object)command.Definition));
            }
        }
        return state;
    }
}
