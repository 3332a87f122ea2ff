// Reviews a file with PowerShell's parser: its style, by the criteria of the Games' judges, and the
// places where it may have a mistake. Nothing in the file is run.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Text.Json;
using System.Text.RegularExpressions;

public static class Review
{
    static readonly HashSet<string> ApprovedVerbs = new[]
    {
        typeof(VerbsCommon), typeof(VerbsCommunications), typeof(VerbsData), typeof(VerbsDiagnostic),
        typeof(VerbsLifecycle), typeof(VerbsOther), typeof(VerbsSecurity),
    }.SelectMany(verbs => verbs.GetFields()).Select(verb => verb.Name).ToHashSet(StringComparer.OrdinalIgnoreCase);

    static readonly Regex ChangingVerb = new("^(?i:Set|Remove|Install|Uninstall|Update|Reset|Restart|Stop)-");
    static readonly Regex Changes = new(
        "^(?i:(Set|Clear)-Content|(New|Remove|Move|Rename|Copy)-Item|Set-Acl|Stop-Process|mkdir)$");
    static readonly Regex Formats = new("^(?i:Format-(Table|List|Wide|Custom|Hex))$");

    // Reads a request from standard input, and prints the remarks and the suspects as JSON. The request's
    // first line names the function that the event calls, if it calls one, and the rest is the file.
    public static void Print()
    {
        string called = Console.In.ReadLine();
        var tree = Parser.ParseInput(Console.In.ReadToEnd(), out var tokens, out var errors);
        var variables = new Variables(tree);
        var remarks = OnAnyFile(tree, variables).Concat(called == "" ? Array.Empty<Remark>() : OnFunctions(tree, called))
            .Select(each => List(each.At.Extent.StartLineNumber, Quoted(each.Rule), Quoted(each.Text)));
        var suspects = new Mistakes(tree, tokens, errors, variables).Find().Select(each => List(
            each.Line, Quoted(each.Text), each.IsCertain ? "true" : "false",
            List(each.Repair.Select(edit => List(edit.Start, edit.Length, Quoted(edit.Text))).ToArray())));
        Console.Out.WriteLine(List(List(remarks.ToArray()), List(suspects.ToArray())));
    }

    // These two write JSON, because JsonSerializer takes longer to start than the review takes to run.
    static string List(params object[] items) => $"[{string.Join(',', items)}]";

    static string Quoted(string text) => $"\"{JsonEncodedText.Encode(text)}\"";

    // A piece of advice on style. `Rule` is the id under which the report lists it.
    record Remark(Ast At, string Rule, string Text);

    // Returns every node of this type in the tree, also inside nested script blocks.
    internal static IEnumerable<T> All<T>(Ast tree) => tree.FindAll(node => node is T, true).Cast<T>();

    // Returns the name of the command that is called, with an alias spelt out.
    internal static string FullName(CommandAst command)
    {
        string name = command.GetCommandName() ?? "";
        if (!Regex.IsMatch(name, @"^(\w+|[%?])$")) return name;
        var aliases = ScriptRunner.Current.Engine.InvokeCommand.GetCommands(WildcardPattern.Escape(name), CommandTypes.Alias, true);
        return aliases.FirstOrDefault() is AliasInfo alias ? alias.Definition : name;
    }

    internal static bool Is(CommandAst command, string name) => FullName(command).Equals(name, StringComparison.OrdinalIgnoreCase);

    // Returns the calls of commands that the file does not define itself.
    static IEnumerable<CommandAst> OtherCommands(Ast tree)
    {
        var own = All<FunctionDefinitionAst>(tree).Select(each => each.Name).ToHashSet(StringComparer.OrdinalIgnoreCase);
        return All<CommandAst>(tree).Where(each => !own.Contains(each.GetCommandName()));
    }

    // Returns the remarks that suit a script as well as a function.
    static IEnumerable<Remark> OnAnyFile(Ast tree, Variables variables)
    {
        foreach (var command in OtherCommands(tree).Where(each => FullName(each) != (each.GetCommandName() ?? "")))
            yield return new(command, "alias",
                $"{command.GetCommandName()} is an alias of {FullName(command)}. The full name reads better, and means the same on every machine.");
        foreach (var uses in variables.NeverRead())
            yield return new(uses[0], "unused-variable",
                $"${Variables.Name(uses[0])} is given a value that is never read. Leave it out, or assign to $null to discard a value.");
        foreach (var assignment in All<AssignmentStatementAst>(tree))
        {
            if (assignment is { Operator: TokenKind.PlusEquals, Left: VariableExpressionAst array } && IsRepeated(assignment)
                && variables.Definitions(array).Any(text => Regex.IsMatch(text, @"^[^=]*(=\s*@\(|\[\]\]|(?i)\[array\])")))
                yield return new(assignment, "array-append",
                    $"+= copies the whole array {array} each time. Assign the loop's output to it, or use a List and .Add().");
        }
    }

    // Returns whether a statement is in a loop, a process block, or a block that a pipeline may run.
    static bool IsRepeated(Ast node) => node != null && (IsRepeated(node.Parent)
        || node is LoopStatementAst or SwitchStatementAst or ScriptBlockExpressionAst or NamedBlockAst { BlockKind: TokenKind.Process });

    // Returns the remarks that suit a tool for others to call. Only `called` needs help and CmdletBinding.
    static IEnumerable<Remark> OnFunctions(Ast tree, string called)
    {
        static string Loosely(string name) => Regex.Replace(name, "^.*:|[_-]", "").ToLowerInvariant();
        var functions = All<FunctionDefinitionAst>(tree).Where(each => each.Parent is not FunctionMemberAst).ToList();
        return functions.Where(each => Loosely(each.Name) == Loosely(called)).SelectMany(OnCalledFunction)
            .Concat(functions.SelectMany(OnNameAndParameters))
            .Concat(OtherCommands(tree).SelectMany(OnCommand));
    }

    // Returns the remarks on a function's help, its CmdletBinding and its support for -WhatIf.
    static IEnumerable<Remark> OnCalledFunction(FunctionDefinitionAst function)
    {
        if (function.GetHelpContent() == null)
            yield return new(function, "help",
                $"{function.Name} has no comment-based help. With a .SYNOPSIS and an .EXAMPLE, Get-Help can explain it.");
        var binding = function.Body.ParamBlock?.Attributes
            .FirstOrDefault(each => each.TypeName.GetReflectionAttributeType() == typeof(CmdletBindingAttribute));
        if (binding == null)
            yield return new(function, "cmdlet-binding",
                $"{function.Name} has no [CmdletBinding()], which brings -Verbose and -ErrorAction, and refuses a mistyped parameter.");

        bool offers = binding?.NamedArguments.Any(each => each.ArgumentName.Equals("SupportsShouldProcess",
            StringComparison.OrdinalIgnoreCase) && !each.Argument.Extent.Text.Equals("$false", StringComparison.OrdinalIgnoreCase)) == true;
        // A function with a reading verb may write a log, which does not call for -WhatIf.
        bool onlyReads = Regex.IsMatch(function.Name, "^(?i:Get|Test|Compare|Measure|Find|Search)-");
        Ast change = All<CommandAst>(function).FirstOrDefault(each => !onlyReads && Changes.IsMatch(FullName(each)));
        if (!offers && (change != null || ChangingVerb.IsMatch(function.Name)))
            yield return new(change ?? function, "should-process",
                $"{function.Name} changes things. With SupportsShouldProcess and $PSCmdlet.ShouldProcess(), -WhatIf and -Confirm let a user look first.");
    }

    static IEnumerable<Remark> OnNameAndParameters(FunctionDefinitionAst function)
    {
        string[] words = function.Name.Split(':')[^1].Split('-');
        if (words.Length < 2 || !ApprovedVerbs.Contains(words[0]))
            yield return new(function, "verb",
                $"{function.Name} does not start with an approved verb. People find commands by those, which Get-Verb lists.");
        foreach (var parameter in function.Parameters ?? function.Body.ParamBlock?.Parameters ?? Enumerable.Empty<ParameterAst>())
        {
            if (!parameter.Attributes.Any(each => each is TypeConstraintAst))
                yield return new(parameter.Name, "type",
                    $"{parameter.Name} has no type. With one, PowerShell converts or refuses a value before your code runs.");
        }
    }

    static IEnumerable<Remark> OnCommand(CommandAst command)
    {
        string name = FullName(command);
        if (name.Equals("Write-Host", StringComparison.OrdinalIgnoreCase))
            yield return new(command, "write-host",
                "Write-Host always writes to the screen. Write-Verbose and Write-Warning let the caller choose.");
        if (SimulatedNetwork.Network.RemarkOn(name, command) is string remark)
            yield return new(command, "windows-powershell", remark);
        if (Formats.IsMatch(name))
            yield return new(command, "format",
                $"{name} turns objects into a display, which nobody can sort, filter or export. Leave formatting to the caller.");
    }
}
