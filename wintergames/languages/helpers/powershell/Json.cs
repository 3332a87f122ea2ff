// Converts between the JSON of a request or a reply, and PowerShell's values. ConvertFrom-Json is not
// used, since it turns some strings into dates.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.Globalization;
using System.Linq;
using System.Management.Automation;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text.Json;

static class Json
{
    public const int Deepest = 100;
    const string Clock = "yyyy-MM-ddTHH:mm:ss.FFFFFFF";
    static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
    static readonly string[] NoPropertyNames = { "", "psobject", "psbase", "psadapted", "psextended", "pstypenames" };

    // Returns the type of an array's innermost items, or the type itself if it is no array.
    public static Type ItemType(Type type) => type.IsArray ? ItemType(type.GetElementType()) : Nullable.GetUnderlyingType(type) ?? type;

    // Converts an argument for a parameter of this type. A table becomes a dictionary if the parameter
    // is one, or is untyped and gets just that table. Otherwise it becomes a [pscustomobject].
    public static object ReadArgument(JsonElement json, Type parameter)
    {
        bool isLoneTable = parameter == typeof(object) && json.ValueKind == JsonValueKind.Object && json.TryGetProperty("keys", out _);
        return Read(json, isLoneTable ? typeof(Hashtable) : ItemType(parameter));
    }

    // Returns the keys of a table in the request, each with the JSON of its value.
    public static List<(object Key, JsonElement Value)> Fields(JsonElement table) =>
        table.GetProperty("keys").EnumerateArray().Select(key => Read(key, typeof(object)))
            .Zip(table.GetProperty("values").EnumerateArray()).ToList();

    // Converts a value of the request. Tables and dates take the `wanted` type, where that is one of theirs.
    static object Read(JsonElement json, Type wanted) => json.ValueKind switch
    {
        JsonValueKind.String => json.GetString(),
        JsonValueKind.Number => Number(json.GetRawText()),
        JsonValueKind.Array => json.EnumerateArray().Select(item => Read(item, wanted)).ToArray(),
        JsonValueKind.Object => json.EnumerateObject().First() switch
        {
            { Name: "keys" } => Table(Fields(json), wanted),
            { Name: "integer" or "float" } tag => Number(tag.Value.GetString()),
            { Name: "codes" } tag => string.Concat(tag.Value.EnumerateArray().Select(code => code.GetInt32())
                .Select(code => code > char.MaxValue ? char.ConvertFromUtf32(code) : $"{(char)code}")),
            var tag => Moment(tag.Value.GetString(), wanted),
        },
        JsonValueKind.Null => null,
        _ => json.GetBoolean(),
    };

    // Reads a whole number as the smallest type that holds it, and any other as a double.
    static object Number(string text)
    {
        if (int.TryParse(text, out int small)) return small;
        if (long.TryParse(text, out long large)) return large;
        if (BigInteger.TryParse(text, out var huge)) return huge;
        return double.Parse(text, Invariant);
    }

    // Reads a date or a time. One with an offset is a [datetimeoffset], unless a [datetime] is wanted.
    static object Moment(string text, Type wanted)
    {
        if (wanted == typeof(string)) return text;
        var moment = DateTimeOffset.Parse(text, Invariant, DateTimeStyles.AssumeUniversal);
        if (wanted == typeof(DateOnly)) return DateOnly.FromDateTime(moment.DateTime);
        if (wanted == typeof(DateTimeOffset)) return moment;
        if (text[^6..] is not ['+' or '-', _, _, ':', _, _]) return moment.DateTime;
        return wanted == typeof(DateTime) ? (object)moment.UtcDateTime : moment;
    }

    // Makes a dictionary if one is wanted, or if the keys cannot name properties. Otherwise makes an object.
    static object Table(List<(object Key, JsonElement Value)> fields, Type wanted)
    {
        bool caseMatters = fields.DistinctBy(field => $"{field.Key}".ToUpperInvariant()).Count() < fields.Count;
        bool isWanted = typeof(IDictionary).IsAssignableFrom(wanted);
        if (!isWanted && !caseMatters && fields.TrueForAll(field => field.Key is string name && !NoPropertyNames.Contains(name.ToLowerInvariant())))
        {
            var made = new PSObject();
            foreach (var (key, value) in fields) made.Properties.Add(new PSNoteProperty((string)key, Read(value, wanted)));
            return made;
        }
        if (isWanted && wanted.GenericTypeArguments is [var keyType, var valueType])
        {
            var typed = (IDictionary)Activator.CreateInstance(wanted);
            foreach (var (key, value) in fields)
                typed[LanguagePrimitives.ConvertTo(key, keyType)] = LanguagePrimitives.ConvertTo(ReadArgument(value, valueType), valueType);
            return typed;
        }
        var comparer = caseMatters ? StringComparer.Ordinal : StringComparer.OrdinalIgnoreCase;
        IDictionary table = wanted == typeof(OrderedDictionary) ? new OrderedDictionary(comparer) : new Hashtable(comparer);
        foreach (var (key, value) in fields) table[key] = Read(value, wanted);
        return table;
    }

    // Returns whether a script defined the type, which shows in an assembly that has no file.
    public static bool IsFromAScript(Type type) => type.Assembly.IsDynamic || type.Assembly.Location == "";

    // Writes a value, which lies `depth` levels deep, as JSON.
    public static string Write(object wrapped, int depth = 0)
    {
        object value = (wrapped as PSObject)?.BaseObject ?? wrapped;
        string Inner(object item) => Write(item, depth + 1);
        string List(IEnumerable<string> items) => $"[{string.Join(",", items)}]";
        string Table(IEnumerable<(object Name, object Value)> fields) =>
            "{" + string.Join(",", fields.Select(field => $"{Quoted(KeyText(field.Name))}:{Inner(field.Value)}")) + "}";
        string Times(params string[] readings) => $"{{\"$time\":{List(readings.Select(Quoted))}}}";
        string Rows(Array grid, int[] at) => at.Length == grid.Rank ? Inner(grid.GetValue(at))
            : List(Enumerable.Range(0, grid.GetLength(at.Length)).Select(next => Rows(grid, [.. at, next])));

        if (depth > Deepest) throw new Refusal($"The value is nested more than {Deepest} deep.");
        if (value is null || ReferenceEquals(wrapped, System.Management.Automation.Internal.AutomationNull.Value))
            return "null";
        var type = value.GetType();
        return value switch
        {
            string text => Quoted(text),
            bool or SwitchParameter => LanguagePrimitives.IsTrue(value) ? "true" : "false",
            decimal exact when exact == decimal.Truncate(exact) => new BigInteger(exact).ToString(),
            // The exponent keeps a large double from being read as the whole number that its digits spell.
            double large when Math.Abs(large) >= 1e15 && double.IsFinite(large) => large.ToString("e16", Invariant),
            byte or sbyte or short or ushort or int or uint or long or ulong or float or double or decimal or BigInteger or Int128 or UInt128
                => ((IFormattable)value).ToString(null, Invariant),
            // PowerShell makes a [datetime] local or UTC unasked, so it also counts as the time on its clock.
            DateTime time => Times(time.ToString(Clock, Invariant), time.ToString(Clock + "K", Invariant)),
            DateTimeOffset or DateOnly or TimeOnly => Times(((IFormattable)value).ToString("o", Invariant)),
            IDictionary table when table.Keys.Cast<object>().DistinctBy(KeyText).Count() < table.Count
                => throw new Refusal("Two keys of the value, such as 1 and '1', are the same key in JSON."),
            IDictionary table => Table(table.Keys.Cast<object>().Zip(table.Values.Cast<object>())),
            Array { Rank: > 1 } grid => Rows(grid, []),
            ITuple tuple => List(Enumerable.Range(0, tuple.Length).Select(at => Inner(tuple[at]))),
            IEnumerable items => List(items.Cast<object>().Select(Inner)),
            _ when type.Namespace?.EndsWith("Internal.Format") == true => Quoted("(text from a Format-* command)"),
            _ when value is PSCustomObject or DictionaryEntry || type.Name == "KeyValuePair`2" || !type.IsEnum && IsFromAScript(type)
                => Table(PSObject.AsPSObject(wrapped).Properties.Where(field => field is not PSAliasProperty || value is not DictionaryEntry)
                    .Select(field => ((object)field.Name, field.Value)).Prepend(("$object", true))),
            _ => Quoted(value.ToString()),
        };
    }

    // Returns the text that stands for a dictionary's key, since JSON has no other keys.
    static string KeyText(object key) => ((key as PSObject)?.BaseObject ?? key) switch
    {
        DateTime time => time.ToString(time.TimeOfDay == TimeSpan.Zero ? "yyyy-MM-dd" : Clock, Invariant),
        DateOnly day => day.ToString("o", Invariant),
        var other => $"{other}",
    };

    // Writes text as a JSON string. JsonSerializer is not used, since it replaces a lone surrogate.
    static string Quoted(string text) =>
        "\"" + string.Concat(text.Select(c => c is < ' ' or > '~' or '"' or '\\' ? $"\\u{(int)c:x4}" : $"{c}")) + "\"";
}
