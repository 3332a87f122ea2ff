// Reviews a function's style with PowerShell's parser, by the criteria of the Games' judges.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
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

    // Returns the remarks on a file as JSON. Only the function `called` needs help and CmdletBinding.
    public static string Of(string path, string called)
    {
        var tree = Script.At(path).Tree;
        var functions = All<FunctionDefinitionAst>(tree).Where(each => each.Parent is not FunctionMemberAst).ToList();
        var main = functions.Where(each => FunctionCall.Loosely(each.Name.Split(':')[^1]) == FunctionCall.Loosely(called));
        var own = functions.Select(each => each.Name).ToHashSet(StringComparer.OrdinalIgnoreCase);
        var remarks = main.SelectMany(OnTheWhole)
            .Concat(functions.SelectMany(OnItsHead))
            .Concat(All<CommandAst>(tree).Where(each => !own.Contains(each.GetCommandName())).SelectMany(OnCommand));
        return Json.Write(remarks.Select(each => new object[] { each.At.Extent.StartLineNumber, each.Rule, each.Text }));
    }

    record Remark(Ast At, string Rule, string Text);

    static IEnumerable<T> All<T>(Ast tree) => tree.FindAll(node => node is T, true).Cast<T>();

    static string FullName(CommandAst command)
    {
        string name = command.GetCommandName() ?? "";
        var commands = ScriptRunner.Current.Engine.InvokeCommand;
        bool isPlain = Regex.IsMatch(name, @"^(\w+|[%?])$");
        return isPlain && commands.GetCommands(WildcardPattern.Escape(name), CommandTypes.Alias, true)
            .FirstOrDefault() is AliasInfo alias ? alias.Definition : name;
    }

    static IEnumerable<Remark> OnTheWhole(FunctionDefinitionAst function)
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

    static IEnumerable<Remark> OnItsHead(FunctionDefinitionAst function)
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
        if (name != (command.GetCommandName() ?? ""))
            yield return new(command, "alias",
                $"{command.GetCommandName()} is an alias of {name}. The full name reads better, and means the same on every machine.");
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
