// Reads and changes the network's files: CSV, JSON, or the `Key : value` lines of one object.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

class Table
{
    // This matches one CSV cell. Its groups are the quoted text, the plain text, and what ends the cell.
    static readonly Regex Cell = new(@"\G(?:""((?:[^""]|"""")*)""|([^"",\r\n]*))(,|\r?\n|\z)");

    readonly string path;

    // A record holds a row's values as text, or as JSON gave them, with its place for error messages.
    public record Record(string Place, Dictionary<string, object> Values);

    public List<Record> Records { get; } = new();

    // Reads the file. A missing one is an empty table.
    public Table(string path)
    {
        this.path = path;
        if (!File.Exists(path)) return;
        string text = File.ReadAllText(path);
        if (IsJson) ReadJson(text);
        else if (IsCsv) ReadCsv(text);
        else ReadKeys(text);
    }

    bool IsJson => Path.GetExtension(path).Is(".json");
    bool IsCsv => Path.GetExtension(path).Is(".csv");

    SimulationException Fault(string place, string problem) =>
        new($"{Path.GetRelativePath(Network.Folder, path).Replace('\\', '/')}, {place}: {problem}");

    void ReadCsv(string text)
    {
        List<string> header = null, cells = new();
        for (int at = 0, line = 1; at < text.Length || cells.Count > 0;)
        {
            var cell = Cell.Match(text, at);
            if (!cell.Success) throw Fault($"line {line}", "a quote is out of place.");
            at += cell.Length;
            cells.Add(cell.Groups[1].Value.Replace("\"\"", "\"") + cell.Groups[2].Value);
            line += cell.Groups[1].Value.Count(character => character == '\n');
            if (cell.Groups[3].Value == ",") continue;
            if (header == null && cells.Distinct().Count() < cells.Count)
                throw Fault($"line {line}", "two columns have one name.");
            if (header == null)
                header = cells;
            else if (cells.Count == header.Count && cells is not [""])
                Records.Add(new($"line {line}", header.Zip(cells).ToDictionary(pair => pair.First, pair => (object)pair.Second)));
            else if (cells is not [""])
                throw Fault($"line {line}", $"it has {cells.Count} cells, and the header has {header.Count}.");
            (cells, line) = (new(), line + 1);
        }
    }

    void ReadJson(string text)
    {
        try
        {
            var json = JsonDocument.Parse(text).RootElement;
            foreach (var item in json.ValueKind == JsonValueKind.Array ? json.EnumerateArray().ToArray() : [json])
            {
                string place = $"item {Records.Count + 1}";
                if (item.ValueKind != JsonValueKind.Object) throw Fault(place, "it is no object.");
                Records.Add(new(place, new()));
                foreach (var field in item.EnumerateObject()) Records[^1].Values[field.Name] = FromJson(field.Value);
            }
        }
        catch (JsonException error)
        {
            throw Fault($"line {error.LineNumber + 1}", "it is not JSON.");
        }
    }

    static object FromJson(JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Array => json.EnumerateArray().Select(FromJson).ToArray(),
        JsonValueKind.Number => json.TryGetInt64(out long whole) ? (object)whole : json.GetDouble(),
        JsonValueKind.True or JsonValueKind.False => json.GetBoolean(),
        JsonValueKind.Null => null,
        _ => json.ToString(),
    };

    void ReadKeys(string text)
    {
        Records.Add(new("its keys", new()));
        foreach (var (line, number) in text.Split('\n').Select((line, at) => (line.TrimEnd('\r'), at + 1)))
        {
            if (line.Split(':', 2) is [var key, var value])
                Records[0].Values[key.Trim()] = value.StartsWith(' ') ? value[1..] : value;
            else if (line.Trim() != "")
                throw Fault($"line {number}", "it is not `Key : value`.");
        }
    }

    // Returns a record's properties with their types. `columns` renames them, and leaves out the others.
    public Row Typed(Record record, Schema schema, Dictionary<string, string> columns = null)
    {
        var row = new Row();
        foreach (var (name, column) in columns is { Count: > 0 } ? columns : record.Values.Keys.ToDictionary(key => key))
        {
            object value = record.Values.GetValueOrDefault(column);
            try
            {
                if (value is "") value = null;
                if (value is not (null or Array) && schema.TryGetValue(name, out var type))
                    value = Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
                row[name] = value;
            }
            catch (Exception error) when (error is FormatException or OverflowException or InvalidCastException)
            {
                throw Fault(record.Place, $"{column} is '{value}', which is no {schema[name].Name}.");
            }
            if (row[name] is DateTime { Kind: DateTimeKind.Unspecified } time) row[name] = DateTime.SpecifyKind(time, DateTimeKind.Local);
        }
        foreach (string name in schema.Keys) row.TryAdd(name, null);
        return row;
    }

    static string Column(Record record, string wanted) => record.Values.Keys.FirstOrDefault(wanted.Is) ?? wanted;

    // Returns the first record whose column `key` holds `name`.
    public Record Find(string key, string name) => Records.Find(each => name.Is($"{each.Values.GetValueOrDefault(Column(each, key))}"));

    // Sets one value in a record. The file is written only if that changes it.
    public void Set(Record record, string property, object value)
    {
        string column = Column(record, property);
        if ($"{record.Values.GetValueOrDefault(column)}" == $"{value}") return;
        record.Values[column] = value;
        File.WriteAllText(path, IsJson ? AsJson(Records.Select(each => each.Values)) : string.Concat(Lines().Select(line => line + "\n")));
    }

    // Returns the table as the lines of a CSV file, or as `Key : value` lines.
    IEnumerable<string> Lines()
    {
        if (!IsCsv) return Records[0].Values.Select(field => $"{field.Key} : {field.Value}");
        static string Quoted(string cell) => Regex.IsMatch(cell, "[\",\r\n]") ? $"\"{cell.Replace("\"", "\"\"")}\"" : cell;
        string[] header = Records.SelectMany(each => each.Values.Keys).Distinct().ToArray();
        return Records.Select(each => header.Select(column => $"{each.Values.GetValueOrDefault(column)}"))
            .Prepend(header).Select(cells => string.Join(",", cells.Select(Quoted)));
    }

    static readonly JsonSerializerOptions Readable = new()
    {
        WriteIndented = true, Encoder = System.Text.Encodings.Web.JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
    };

    public static string AsJson(object value) => JsonSerializer.Serialize(value, Readable) + "\n";
}

// The types of a class's properties, from text such as "UInt64: Size FreeSpace; String: Name".
class Schema : Dictionary<string, Type>
{
    public Schema(string description) : base(StringComparer.OrdinalIgnoreCase)
    {
        foreach (string[] group in description.Split(';', StringSplitOptions.RemoveEmptyEntries).Select(each => each.Split(':')))
            foreach (string name in group[1].Split(' ', StringSplitOptions.RemoveEmptyEntries))
                this[name] = Type.GetType("System." + group[0].Trim());
    }
}
