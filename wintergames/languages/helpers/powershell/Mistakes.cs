// Finds the places where a script may have one of PowerShell's usual mistakes. Each comes with a
// repair, which the judge tries on a copy before it names the mistake: see judging/causes/repairs.py.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation.Language;
using System.Text.RegularExpressions;

// A place that may have a mistake. `IsCertain` is true if the code is wrong whatever it was meant to do.
record Suspect(int Line, string Text, bool IsCertain, params Edit[] Repair);

// A change to the file's text, which puts `Text` in place of `Length` characters from `Start`.
record Edit(int Start, int Length, string Text);

class Mistakes(Ast tree, Token[] tokens, ParseError[] errors, Variables variables)
{
    static readonly Regex GivesValue = new(
        "^(New-Item|mkdir|New-ItemProperty|New-Object|New-CimSession|New-PSSession)$", RegexOptions.IgnoreCase);
    static readonly Regex WritesElsewhere = new(
        "^(Write-(Host|Verbose|Warning|Debug|Error|Information|Progress)|Out-(Host|Null))$", RegexOptions.IgnoreCase);

    // Returns the suspects. Of a file that does not parse, only the tokens can be trusted.
    public IEnumerable<Suspect> Find() => errors.Any(error => !error.ErrorId.Contains("NotFound"))
        ? Comparisons()
        : Comparisons().Concat(MisspeltVariables()).Concat(Leaks()).Concat(ShownValues());

    static Edit Replace(IScriptExtent old, string text) => new(old.StartOffset, old.Text.Length, text);

    // Finds `>` and `<` where -gt and -lt were meant.
    IEnumerable<Suspect> Comparisons()
    {
        var redirections = Review.All<FileRedirectionAst>(tree).ToList();
        foreach (var token in tokens.Where(each => each.Text is ">" or "<" && each.Kind is TokenKind.Redirection or TokenKind.RedirectInStd))
        {
            var at = token.Extent;
            bool orEqual = at.EndScriptPosition.Line.ElementAtOrDefault(at.EndColumnNumber - 1) == '=';
            bool breaksParsing = errors.Any(error => error.Extent.StartLineNumber == at.StartLineNumber);
            var redirection = redirections.Find(each => each.Extent.StartOffset == at.StartOffset);
            string target = redirection?.Location.Extent.Text ?? "";
            bool isCompared = orEqual || redirection?.Parent is not CommandAst command || IsWhere(command);
            if (!isCompared || target.Equals("$null", StringComparison.OrdinalIgnoreCase)) continue;

            bool isCertain = orEqual || token.Text == "<" || double.TryParse(target, out _)
                || redirection != null && IsValueUsed(redirection.Parent.Parent)
                || breaksParsing && redirection?.Location is not StringConstantExpressionAst;
            string typed = orEqual ? token.Text + "=" : token.Text;
            string meant = (token.Text == ">" ? "-g" : "-l") + (orEqual ? "e" : "t");
            string does = token.Text == ">" ? "writes to a file, and does not compare" : "does not compare";
            yield return new(at.StartLineNumber, $"{typed} {does}. Write {meant}.", isCertain,
                new Edit(at.StartOffset, typed.Length, $" {meant} "));
        }
    }

    static bool IsWhere(Ast node) => node is CommandAst command && Review.Is(command, "Where-Object");

    // Returns whether a pipeline is a condition, is assigned or is returned, and so should have a value.
    static bool IsValueUsed(Ast pipeline) =>
        pipeline.Parent is IfStatementAst or AssignmentStatementAst or ReturnStatementAst or ParenExpressionAst
        || pipeline.Parent is LoopStatementAst loop && loop.Condition == pipeline
        || pipeline is PipelineAst { PipelineElements: [.., var last] } && IsWhere(last)
        || pipeline.Parent is NamedBlockAst && IsWhere(pipeline.Parent.Parent.Parent?.Parent);

    // Finds variables that are never set, and those that seem to stand for another of a close name.
    IEnumerable<Suspect> MisspeltVariables()
    {
        // A file that the script loads may set any variable.
        bool isAlone = !Review.All<CommandAst>(tree).Any(
            each => each.InvocationOperator == TokenKind.Dot || Review.Is(each, "Import-Module"));
        foreach (var uses in variables.NeverSet())
        {
            string text = $"${Variables.Name(uses[0])} is never given a value.";
            // With no name to offer, the repair only shows whether the line matters to the failure.
            yield return variables.CloseName(uses[0]) is string close
                ? Renamed(uses, text, close, isAlone)
                : new(uses[0].Extent.StartLineNumber, text, isAlone, Replace(uses[0].Extent, "$(throw)"));
        }
        var doubtful = variables.NeverRead().Select(uses => (uses, why: "is given a value that is never read"))
            .Concat(variables.NeverInitialised().Select(uses => (uses, why: "is never given a first value")));
        foreach (var (uses, why) in doubtful.DistinctBy(each => each.uses[0]))
        {
            if (variables.CloseName(uses[0]) is string close)
                yield return Renamed(uses, $"${Variables.Name(uses[0])} {why}.", close, isCertain: false);
        }
    }

    // Returns a suspect whose repair gives all the `uses` of a variable this other `name`.
    static Suspect Renamed(List<VariableExpressionAst> uses, string text, string name, bool isCertain) => new(
        uses[0].Extent.StartLineNumber, $"{text} Did you mean ${name}?", isCertain,
        uses.Select(use => Replace(use.Extent, use.Extent.Text.Replace(Variables.Name(use), name))).ToArray());

    // Returns the pipelines whose values become output, as every statement's does in PowerShell.
    static IEnumerable<PipelineAst> Statements(Ast within) => Review.All<PipelineAst>(within).Where(each =>
        each.Parent is NamedBlockAst or StatementBlockAst { Parent: not (SubExpressionAst or ArrayExpressionAst) });

    // Finds statements that are there for their effect, but also give a value that nothing takes.
    IEnumerable<Suspect> Leaks()
    {
        foreach (var statement in Statements(tree).Where(each => each.PipelineElements[^1].Redirections.Count == 0))
        {
            var expression = statement.GetPureExpression();
            string source = expression switch
            {
                InvokeMemberExpressionAst { Expression: not TypeExpressionAst } call => $".{call.Member}()",
                InvokeMemberExpressionAst call when Regex.IsMatch($"{call.Member}", "^(?i:Try|Create)") => $"::{call.Member}()",
                BinaryExpressionAst { Operator: TokenKind.Imatch or TokenKind.Cmatch } => "-match",
                _ => statement.PipelineElements[^1] is CommandAst command && GivesValue.IsMatch(Review.FullName(command))
                    ? command.GetCommandName() : null,
            };
            if (source == null) continue;
            bool isLast = statement.Parent is NamedBlockAst block && block.Statements[^1] == statement;
            yield return new(statement.Extent.StartLineNumber,
                $"{source} gives a value, which leaks into the output. Put $null = in front of it.",
                !isLast && IsKnownToGiveValue(expression), new Edit(statement.Extent.StartOffset, 0, "$null = "));
        }
    }

    // Returns whether this adds to a collection whose type is known to answer with an index or the like.
    bool IsKnownToGiveValue(ExpressionAst expression) =>
        expression is InvokeMemberExpressionAst { Expression: VariableExpressionAst target } call
        && Regex.IsMatch($"{call.Member}", "^(?i:Add$|Append)")
        && variables.Definitions(target).Any(text => Regex.IsMatch(text, "(?i)ArrayList|StringBuilder|(Hash|Sorted)Set"));

    // Finds the values that a function shows on the screen, where its caller may have wanted them.
    IEnumerable<Suspect> ShownValues()
    {
        foreach (var function in Review.All<FunctionDefinitionAst>(tree))
        {
            var statements = Statements(function.Body).ToList();
            var shown = statements.Select(Shown).Where(each => each != null).ToList();
            bool givesNothing = Review.All<ReturnStatementAst>(function).All(each => each.Pipeline == null)
                && statements.All(each => each.GetPureExpression() is InvokeMemberExpressionAst or UnaryExpressionAst
                    || each.PipelineElements[^1] is CommandAst last && WritesElsewhere.IsMatch(Review.FullName(last)));
            // A function that the file never calls is there for the judge, which wants its value.
            var calls = Review.All<CommandAst>(tree).Where(each => Review.Is(each, function.Name)).ToList();
            bool isValueWanted = calls.Count == 0 || calls.Any(call => IsValueUsed(call.Parent));
            for (int i = 0; i < shown.Count; i++)
                yield return shown[i] with { IsCertain = givesNothing && isValueWanted && i == shown.Count - 1 };
            foreach (var returned in Review.All<ReturnStatementAst>(function))
            {
                if (returned.Pipeline is PipelineAst pipeline && Shown(pipeline) is Suspect suspect)
                    yield return suspect with { IsCertain = isValueWanted };
            }
        }
    }

    // Returns a suspect if the statement writes to the screen, and otherwise null.
    static Suspect Shown(PipelineAst statement)
    {
        Suspect Showing(string name, params Edit[] repair) => new(statement.Extent.StartLineNumber,
            $"{name} only shows a value, and the caller gets nothing. Leave it out, or use return.", false, repair);

        if (statement.GetPureExpression() is InvokeMemberExpressionAst { Arguments.Count: 1 } call
            && Regex.IsMatch(call.Extent.Text, @"^(?i)\[(System\.)?Console\]::Write"))
            return Showing($"[Console]::{call.Member}",
                new Edit(call.Extent.StartOffset, call.Member.Extent.EndOffset - call.Extent.StartOffset, ""));
        if (statement.PipelineElements[^1] is not CommandAst command
            || !Review.Is(command, "Write-Host") && !Review.Is(command, "Out-Host")) return null;
        // Write-Output takes the same values, but none of the parameters for colour and layout.
        var removals = Regex.Matches(command.Extent.Text, @"(?i)\s-(N\w*|Object|(Fore|Back|Sep)\w*[\s:]+(\$?\w+|'[^']*'|""[^""]*""))")
            .Select(found => new Edit(command.Extent.StartOffset + found.Index, found.Length, ""));
        return Showing(command.GetCommandName(), removals.Append(Replace(command.CommandElements[0].Extent, "Write-Output")).ToArray());
    }
}
