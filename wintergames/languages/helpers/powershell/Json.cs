// Converts between JSON and PowerShell's values. ConvertFrom-Json is not used, since it turns some
// strings into dates.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Management.Automation;
using System.Numerics;
using System.Text.Json;

static class Json
{
    public const int Deepest = 100;

    // Converts an argument for a parameter of this type. A JSON object becomes a hashtable if the parameter
    // is a dictionary, or is untyped and gets just that object. Otherwise it becomes a [pscustomobject].
    public static object Read(JsonElement json, Type parameter)
    {
        bool isLone = parameter == typeof(object) && json.ValueKind == JsonValueKind.Object;
        return Read(json, isLone || typeof(IDictionary).IsAssignableFrom(parameter.GetElementType() ?? parameter));
    }

    static object Read(JsonElement json, bool asTables) => json.ValueKind switch
    {
        JsonValueKind.String => json.GetString(),
        JsonValueKind.Number => Number(json),
        JsonValueKind.Array => json.EnumerateArray().Select(item => Read(item, asTables)).ToArray(),
        JsonValueKind.Object => Fields(json.EnumerateObject().ToList(), asTables),
        JsonValueKind.Null => null,
        _ => json.GetBoolean(),
    };

    static object Number(JsonElement json)
    {
        if (json.TryGetInt32(out int small)) return small;
        if (json.TryGetInt64(out long large)) return large;
        if (BigInteger.TryParse(json.GetRawText(), out var huge)) return huge;
        return json.GetDouble();
    }

    static object Fields(List<JsonProperty> fields, bool asTables)
    {
        bool caseMatters = fields.DistinctBy(field => field.Name.ToUpperInvariant()).Count() < fields.Count;
        if (asTables || caseMatters || fields.Exists(field => field.Name == ""))
        {
            var table = new Hashtable(caseMatters ? StringComparer.Ordinal : StringComparer.OrdinalIgnoreCase);
            foreach (var field in fields) table[field.Name] = Read(field.Value, asTables);
            return table;
        }
        var made = new PSObject();
        foreach (var field in fields) made.Properties.Add(new PSNoteProperty(field.Name, Read(field.Value, false)));
        return made;
    }

    // Writes a value as JSON. A [pscustomobject] or an instance of a script's class is marked with "$object".
    public static string Write(object wrapped, int depth = 0)
    {
        object value = (wrapped as PSObject)?.BaseObject ?? wrapped;
        string Inner(object item) => Write(item, depth + 1);
        string Table(IEnumerable<(object Name, object Value)> fields) =>
            "{" + string.Join(",", fields.Select(field => $"{Inner($"{field.Name}")}:{Inner(field.Value)}")) + "}";

        if (depth > Deepest) throw new MissingMemberException($"The value is nested more than {Deepest} deep.");
        if (value is null || ReferenceEquals(wrapped, System.Management.Automation.Internal.AutomationNull.Value))
            return "null";
        var type = value.GetType();
        return value switch
        {
            string text => Quoted(text),
            bool or SwitchParameter => LanguagePrimitives.IsTrue(value) ? "true" : "false",
            byte or sbyte or short or ushort or int or uint or long or ulong or float or double or decimal or BigInteger
                => ((IFormattable)value).ToString(null, CultureInfo.InvariantCulture),
            DateTime time => Quoted(time.ToString("s")),
            IDictionary table => Table(table.Keys.Cast<object>().Select(key => (key, table[key]))),
            IEnumerable items => "[" + string.Join(",", items.Cast<object>().Select(Inner)) + "]",
            _ when type.Namespace?.EndsWith("Internal.Format") == true => Quoted("(text from a Format-* command)"),
            // A class that the script defines is recognised by its assembly, which has no file.
            _ when value is PSCustomObject || !type.IsEnum && (type.Assembly.IsDynamic || type.Assembly.Location == "")
                => Table(PSObject.AsPSObject(wrapped).Properties
                    .Select(field => ((object)field.Name, field.Value)).Prepend(("$object", true))),
            _ => Quoted(value.ToString()),
        };
    }

    static string Quoted(string text) =>
        "\"" + string.Concat(text.Select(c => c is < ' ' or > '~' or '"' or '\\' ? $"\\u{(int)c:x4}" : $"{c}")) + "\"";
}
