// Finds which variables a script sets and which it reads, over the whole file and in any scope.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation.Language;
using System.Text.RegularExpressions;

class Variables
{
    // PowerShell sets or reads these itself, though a new session does not have them all.
    static readonly Regex Automatic = new(
        @"^(\W|_|PS[A-Z]\w+|args|input|this|foreach|switch|Matches|LastExitCode|OFS|Profile|Event\w*|Sender)$",
        RegexOptions.IgnoreCase);
    // These automatic variables are offered as the name that a misspelt one may stand for.
    static readonly string[] OftenTyped = { "input", "args", "true", "false", "null", "Matches", "PSItem" };

    readonly List<VariableExpressionAst> all;
    readonly ILookup<string, VariableExpressionAst> byName;
    readonly HashSet<string> namedInStrings;

    public Variables(Ast tree)
    {
        all = Review.All<VariableExpressionAst>(tree).Where(each => !each.VariablePath.IsDriveQualified).ToList();
        byName = all.ToLookup(Name, StringComparer.OrdinalIgnoreCase);
        // A string can name a variable, as in `-ErrorVariable failed` or `Invoke-Expression '$x = 1'`.
        namedInStrings = Review.All<StringConstantExpressionAst>(tree)
            .Where(each => each.Parent is not MemberExpressionAst)
            .SelectMany(each => Regex.Matches(each.Value, @"(?<=\$)\w+|(?<=^\+?)\w+$").Select(found => found.Value))
            .ToHashSet(StringComparer.OrdinalIgnoreCase);
    }

    public static string Name(VariableExpressionAst variable) => variable.VariablePath.UserPath.Split(':')[^1];

    // Returns every use of each variable that is read and never given a value.
    public IEnumerable<List<VariableExpressionAst>> NeverSet() => Own().Where(uses => !uses.Any(IsSet));

    // Returns every use of each variable that is assigned to and never read.
    public IEnumerable<List<VariableExpressionAst>> NeverRead() => Own().Where(uses => uses.All(IsOnlyAssigned));

    // Returns every use of each variable that is only ever changed, as in `$sum = $sum + 1`, with no first value.
    public IEnumerable<List<VariableExpressionAst>> NeverInitialised() =>
        Own().Where(uses => uses.Any(IsSet) && uses.Where(IsSet).All(BuildsOnItself));

    // Returns the source text of each statement or parameter that gives this variable a value.
    public IEnumerable<string> Definitions(VariableExpressionAst variable) => byName[Name(variable)]
        .Select(use => Typed(use).Parent)
        .Where(parent => parent is ParameterAst || parent is AssignmentStatementAst { Operator: TokenKind.Equals })
        .Select(parent => parent.Extent.Text);

    // Returns the name, among the variables that have a value, that this one most likely misspells.
    public string CloseName(VariableExpressionAst variable)
    {
        string name = Name(variable).ToLowerInvariant();
        return all.Where(IsSet).Select(Name).Concat(OftenTyped)
            .Select(other => (other, edits: Distance(name, other.ToLowerInvariant())))
            .Where(each => each.edits > 0 && each.edits <= (Math.Max(name.Length, each.other.Length) + 1) / 3)
            .OrderBy(each => each.edits).FirstOrDefault().other;
    }

    // Returns the uses of each variable that only the script's own code can set or read.
    IEnumerable<List<VariableExpressionAst>> Own() => byName
        .Where(uses => !Automatic.IsMatch(uses.Key) && !namedInStrings.Contains(uses.Key)
            && ScriptRunner.Current.Engine.SessionState.PSVariable.Get(uses.Key) == null)
        .Select(uses => uses.ToList());

    // Returns the variable together with the types and attributes in front of it.
    static Ast Typed(Ast node) => node.Parent is AttributedExpressionAst ? Typed(node.Parent) : node;

    static bool IsAssigned(Ast node) => node.Parent is AssignmentStatementAst assignment && assignment.Left == node
        || node.Parent is UnaryExpressionAst
        {
            TokenKind: TokenKind.PlusPlus or TokenKind.MinusMinus
                or TokenKind.PostfixPlusPlus or TokenKind.PostfixMinusMinus,
        };

    // In `$a[$i++]` and `($x += 1)` the value is used too, so the change must be a statement of its own.
    static bool IsOnlyAssigned(VariableExpressionAst variable) => IsAssigned(Typed(variable))
        && (Typed(variable).Parent is AssignmentStatementAst { Operator: TokenKind.Equals }
            || Typed(variable).Parent.Parent is StatementBlockAst or NamedBlockAst
                or CommandExpressionAst { Parent.Parent: StatementBlockAst or NamedBlockAst });

    // Returns whether this use sets the variable from its own earlier value, as `$n++` and `$n += 1` do.
    static bool BuildsOnItself(VariableExpressionAst variable) => variable.Parent is UnaryExpressionAst
        || variable.Parent is AssignmentStatementAst assignment && (assignment.Operator != TokenKind.Equals
            || Review.All<VariableExpressionAst>(assignment.Right).Any(each => Name(each) == Name(variable)));

    // Returns whether this use gives a value: as an assignment, a parameter, a loop variable or a [ref].
    static bool IsSet(VariableExpressionAst variable)
    {
        var node = Typed(variable);
        return IsAssigned(node.Parent is ArrayLiteralAst ? node.Parent : node)
            || node.Parent is ParameterAst parameter && parameter.Name == node
            || node.Parent is ForEachStatementAst loop && loop.Variable == node
            || node is ConvertExpressionAst cast && cast.Type.TypeName.Name.Equals("ref", StringComparison.OrdinalIgnoreCase);
    }

    // Counts the letters to add, drop, change or swap with a neighbour to turn one word into the other.
    static int Distance(string one, string other)
    {
        var edits = new int[one.Length + 1, other.Length + 1];
        for (int i = 0; i <= one.Length; i++)
            for (int j = 0; j <= other.Length; j++)
            {
                edits[i, j] = i == 0 || j == 0 ? i + j : Math.Min(
                    Math.Min(edits[i - 1, j], edits[i, j - 1]) + 1,
                    edits[i - 1, j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1));
                if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                    edits[i, j] = Math.Min(edits[i, j], edits[i - 2, j - 2] + 1);
            }
        return edits[one.Length, other.Length];
    }
}
