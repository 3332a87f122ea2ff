// What WQL and the directory's filters share: comparisons joined by and, or, not and parentheses.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Management.Automation;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

// A recursive-descent parser. `prefix` goes before its keywords. It throws FormatException for bad text.
abstract class Condition(string text, Regex token, string prefix)
{
    readonly Queue<string> tokens = new(token.Matches(text).Select(match => match.Value));

    public Predicate<Row> Parse()
    {
        var whole = AnyOf();
        return tokens.Count == 0 ? whole : throw new FormatException($"syntax error at {tokens.Peek()}");
    }

    protected abstract Predicate<Row> Comparison();

    protected string Next() => tokens.TryDequeue(out string next) ? next : throw new FormatException("it ends too soon");

    // Consumes the next token if it is `word`, and returns whether it was.
    protected bool Take(string word) => tokens.TryPeek(out string next) && next.Is(word) && tokens.TryDequeue(out _);

    // Parses conditions joined by `or`, which binds less tightly than `and`.
    Predicate<Row> AnyOf()
    {
        var parts = new List<Predicate<Row>> { AllOf() };
        while (Take(prefix + "or")) parts.Add(AllOf());
        return row => parts.Exists(part => part(row));
    }

    Predicate<Row> AllOf()
    {
        var parts = new List<Predicate<Row>> { Term() };
        while (Take(prefix + "and")) parts.Add(Term());
        return row => parts.TrueForAll(part => part(row));
    }

    // Parses a negation, a condition in parentheses or one comparison.
    Predicate<Row> Term()
    {
        if (Take(prefix + "not"))
        {
            var negated = Term();
            return row => !negated(row);
        }
        if (!Take("(")) return Comparison();
        var inner = AnyOf();
        return Take(")") ? inner : throw new FormatException("a parenthesis is not closed");
    }

    // Compares a property with a value, which takes the property's type. A missing property never matches.
    public static bool Holds(object property, string relation, object value)
    {
        if (property is Array items) return items.Cast<object>().Any(item => Holds(item, relation, value));
        if (property == null) return false;
        int order;
        try
        {
            order = property switch
            {
                bool flag => flag.CompareTo($"{value}" switch { "1" => true, "0" => false, var word => bool.Parse(word) }),
                DateTime time => time.CompareTo(value is string { Length: 25 } wmi && wmi[14] == '.'
                    ? ManagementDateTimeConverter.ToDateTime(wmi) : LanguagePrimitives.ConvertTo<DateTime>(value)),
                string or Guid => string.Compare($"{property}", $"{value}", StringComparison.OrdinalIgnoreCase),
                _ => Convert.ToDecimal(property).CompareTo(
                    value is DateTime moment ? moment.ToFileTime() : Convert.ToDecimal(value, CultureInfo.InvariantCulture)),
            };
        }
        catch (Exception error) when (error is InvalidCastException or OverflowException)
        {
            throw new FormatException($"'{value}' does not fit its property");
        }
        return relation switch
        {
            "=" => order == 0, "<>" => order != 0, "<" => order < 0, "<=" => order <= 0, ">" => order > 0, _ => order >= 0,
        };
    }

    // Returns whether the regular expression matches all of the property, or of one of its items.
    public static bool Matches(object property, string pattern) => property is Array items
        ? items.Cast<object>().Any(item => Matches(item, pattern))
        : property != null && Regex.IsMatch($"{property}", $"^{pattern}$", RegexOptions.IgnoreCase | RegexOptions.Singleline);
}
