// Runs WQL queries of the form SELECT properties FROM class WHERE condition.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

class Wql(string text, CimClass source) : Condition(text, Token, "")
{
    static readonly Regex Token = new(@"'(\\.|[^'\\])*'|""(\\.|[^""\\])*""|[<>!]=|<>|-?[\w.]+|\S");
    static readonly Regex Select = new(@"(?is)^\s*select\s+(.+?)\s+from\s+(\w+)(?:\s+where\b(.+?))?\s*$");

    public static string Query(string className, string[] properties, string filter) =>
        $"SELECT {string.Join(",", properties ?? ["*"])} FROM {className}"
        + (string.IsNullOrWhiteSpace(filter) ? "" : $" WHERE {filter}");

    // Returns the class's name and the matching instances. Properties that were not selected are $null.
    public static (string Class, List<Row> Rows) Run(Computer computer, string space, string query)
    {
        if (space != null && !space.Replace('\\', '/').Trim('/').Is("root/cimv2"))
            throw SimulationException.Lacks($"The namespace {space}");
        if (Regex.IsMatch(query, @"(?i)^\s*(associators|references)\b")) throw SimulationException.Lacks("A query for associations");
        var parts = Select.Match(query);
        if (!parts.Success) throw new FormatException("it is not SELECT ... FROM ...");
        var source = new CimClass(computer, parts.Groups[2].Value);
        var rows = source.Instances();
        if (parts.Groups[3].Success) rows = rows.FindAll(new Wql(parts.Groups[3].Value, source).Parse());
        string[] selected = parts.Groups[1].Value.Split(',', StringSplitOptions.TrimEntries);
        if (selected.Contains("*")) return (source.Name, rows);
        foreach (string name in selected) Known(source, name);
        string key = source.Has("DeviceID") ? "DeviceID" : "Name";
        foreach (var row in rows)
            foreach (string name in row.Keys.Where(name => !name.Is(key) && !selected.Any(name.Is)).ToList()) row[name] = null;
        return (source.Name, rows);
    }

    // Returns `name` if the class has such a property, and otherwise throws FormatException.
    static string Known(CimClass source, string name) =>
        source.Has(name) ? name : throw new FormatException($"{source.Name} has no property {name}");

    // Parses `name IS [NOT] NULL`, `name [NOT] LIKE pattern`, or a name, an operator and a constant.
    protected override Predicate<Row> Comparison()
    {
        string name = Known(source, Next());
        bool isNullTest = Take("is"), isNegated = Take("not");
        if (!isNullTest && Take("like"))
        {
            string pattern = Regex.Replace(Literal() ?? "", @"\[[^\]]+\]|.", part => part.Value switch
            {
                "%" => ".*", "_" => ".", { Length: > 1 } set => set.Replace('=', '-'), var other => Regex.Escape(other),
            });
            try { _ = new Regex(pattern); }
            catch (RegexParseException) { throw new FormatException("a set in [ ] is not valid"); }
            return row => Matches(row.GetValueOrDefault(name), pattern) != isNegated;
        }
        string relation = isNullTest ? (isNegated ? "<>" : "=") : Next().Replace("!=", "<>");
        if (relation is not ("=" or "<>" or "<" or "<=" or ">" or ">=") || isNegated && !isNullTest)
            throw new FormatException($"WQL has no operator {relation}");
        if (Literal() is not string value)
            return relation == "=" ? row => row.GetValueOrDefault(name) == null : row => row.GetValueOrDefault(name) != null;
        return row => Holds(row.GetValueOrDefault(name), relation, value);
    }

    // Reads a constant as text, or NULL as null.
    string Literal() => Next() switch
    {
        ['\'' or '"', .. var inner, _] => Regex.Replace(inner, @"\\(.)", "$1"),
        var word when word.Is("null") => null,
        var word when Regex.IsMatch(word, @"^(?i:true|false|-?[\d.]+)$") => word,
        var word => throw new FormatException($"{word} needs quotes"),
    };
}
