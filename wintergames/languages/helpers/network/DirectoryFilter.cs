// Parses the directory's two kinds of filter: `Enabled -eq $true`, and LDAP's `(&(cn=web*)(mail=*))`.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Management.Automation;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

// The filter reads a variable itself, so that one in braces or single quotes works, as with the real commands.
class DirectoryFilter(string text, Domain domain, Func<string, object> variable) : Condition(text, Token, "-")
{
    static readonly Regex Token = new(@"'(''|[^'])*'|""[^""]*""|[()]|[^\s()'""]+|\S");

    static readonly Dictionary<string, string> Relations = new()
    {
        ["-eq"] = "=", ["-approx"] = "=", ["-ne"] = "<>", ["-lt"] = "<", ["-le"] = "<=", ["-gt"] = ">", ["-ge"] = ">=",
    };

    protected override Predicate<Row> Comparison()
    {
        string name = Next();
        if (name == "*") return _ => true;
        string relation = Next().ToLowerInvariant();
        return Test(domain, name, relation, Value());
    }

    // Reads a quoted text, a bare word, or a variable with its properties, such as `$user.Name`.
    object Value()
    {
        string word = Next();
        if (word is ['\'' or '"', .. var inner, _]) return word[0] == '\'' ? inner.Replace("''", "'") : inner;
        if (word is "(" or ")" or "$" or "'" or "\"") throw new FormatException($"syntax error at {word}");
        if (word[0] != '$') return word;
        string[] path = word[1..].Split('.');
        object value = variable(path[0].Trim('{', '}'));
        foreach (string property in path[1..]) value = value == null ? null : PSObject.AsPSObject(value).Properties[property]?.Value;
        return (value is PSObject { BaseObject: not PSCustomObject } wrapped ? wrapped.BaseObject : value)
            ?? throw new FormatException($"Variable: '{word[1..]}' found in expression: {word} is not defined");
    }

    // Returns the test of the property `name` against `value`, by an operator such as -eq or -like.
    static Predicate<Row> Test(Domain domain, string name, string relation, object value)
    {
        if (!domain.Has(name)) throw new FormatException($"the directory has no property {name}");
        if (Relations.TryGetValue(relation, out string sign)) return row => Holds(row.GetValueOrDefault(name), sign, value);
        string pattern = Regex.Escape($"{value}").Replace(@"\*", ".*");
        long Bits(Row row) => Convert.ToInt64(row.GetValueOrDefault(name)) & Convert.ToInt64(value);
        return relation switch
        {
            "-like" => row => Matches(row.GetValueOrDefault(name), pattern),
            "-notlike" => row => !Matches(row.GetValueOrDefault(name), pattern),
            "-band" => row => Bits(row) == Convert.ToInt64(value),
            "-bor" => row => Bits(row) != 0,
            "-recursivematch" => row => domain.Reachable(row, name.Is("MemberOf") ? "MemberOf" : "Members")
                .Exists(entry => Domain.PathOf(entry).Is($"{value}")),
            _ => throw new FormatException($"Operator Not supported: {relation}"),
        };
    }

    public static Predicate<Row> ParseLdap(string text, Domain domain)
    {
        var tokens = new Queue<string>(Regex.Matches(text, @"[()&|!]|[^\s()&|!][^()]*").Select(match => match.Value));
        var whole = Ldap(tokens, domain);
        return tokens.Count == 0 ? whole : throw new FormatException($"syntax error at {tokens.Peek()}");
    }

    // Parses one LDAP filter, with those nested in it, from the front of `tokens`.
    static Predicate<Row> Ldap(Queue<string> tokens, Domain domain)
    {
        if (!tokens.TryDequeue(out string token)) throw new FormatException("it ends too soon");
        var parts = new List<Predicate<Row>>();
        switch (token)
        {
            case "(" or "!":
                var inner = Ldap(tokens, domain);
                if (token == "!") return row => !inner(row);
                return tokens.TryDequeue(out token) && token == ")" ? inner : throw new FormatException("a parenthesis is not closed");
            case "&" or "|":
                while (tokens.TryPeek(out string next) && next == "(") parts.Add(Ldap(tokens, domain));
                return token == "&" ? row => parts.TrueForAll(part => part(row)) : row => parts.Exists(part => part(row));
        }
        var item = Regex.Match(token, @"^(\w+)(?::1\.2\.840\.113556\.1\.4\.(803|804|1941))?([:<>~]?)=(.*)$");
        if (!item.Success) throw new FormatException($"syntax error at {token}");
        var (name, text) = (item.Groups[1].Value, item.Groups[4].Value);
        string relation = (item.Groups[2].Value, item.Groups[3].Value) switch
        {
            ("803", _) => "-band", ("804", _) => "-bor", ("1941", _) => "-recursivematch",
            (_, "<") => "-le", (_, ">") => "-ge", _ => text.Contains('*') ? "-like" : "-eq",
        };
        if (name.Is("objectCategory") && text.Is("person")) text = "user";
        bool isTime = DateTime.TryParseExact(text, "yyyyMMddHHmmss.f'Z'", CultureInfo.InvariantCulture, DateTimeStyles.AssumeUniversal, out var time);
        return Test(domain, name, relation, isTime ? time : text);
    }
}
