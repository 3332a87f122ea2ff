// Makes the requested calls to a PowerShell file, and prints a reply to each. driver.ps1 starts it.
// judging/calls/protocol.py describes the request and the replies. The reply "slip" reports a mistake
// in the code, such as a misspelt name, and not a deliberate error.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Runspaces;
using System.Text.Json;

public static class FunctionCall
{
    // The ids of PowerShell's errors that are mistakes in the code.
    static readonly string[] MistakeIds =
    {
        // A name is unknown.
        "CommandNotFoundException", "TypeNotFound", "MethodNotFound", "VariableIsUndefined",
        "PropertyNotFound", "PropertyNotFoundStrict", "PropertyAssignmentException",
        // $null is used as an object, an array or a command.
        "InvokeMethodOnNull", "NullArray", "BadExpression",
        // The arguments do not fit the command or the method.
        "InputObjectNotBound", "InputObjectMissingMandatory", "MissingMandatoryParameter", "MissingArgument",
        "NamedParameterNotFound", "PositionalParameterNotFound", "AmbiguousParameter", "AmbiguousParameterSet",
        "MethodCountCouldNotFindBest",
        // A recursion never ends.
        "CallDepthOverflow",
    };

    static JsonElement request;
    static string path;

    // Reads the request for calls to this file.
    public static void Begin(string file)
    {
        path = file;
        request = JsonDocument.Parse(Console.In.ReadToEnd(), new() { MaxDepth = 3 * Json.Deepest }).RootElement;
    }

    // Prints one line about the call `number`, with these JSON fields.
    static void Report(int number, string fields) => Console.Out.Write($"\n{{\"call\":{number},{fields}}}\n");

    // Makes each call to the loaded file, prints the replies, and returns the driver's exit code.
    public static int Run()
    {
        try
        {
            var file = new LoadedFile(path, request.GetProperty("class").GetString());
            var (number, failedNew) = (0, (string)null);
            foreach (var call in request.GetProperty("calls").EnumerateArray())
            {
                bool isNew = call.GetProperty("new").GetBoolean();
                string reply = failedNew != null && !isNew ? failedNew : Reply(number, file, call);
                if (isNew) failedNew = reply.StartsWith("\"value\"") ? null : reply;
                Report(number++, reply);
                if (reply.StartsWith("\"slip\"")) break;
            }
            return 0;
        }
        catch (Refusal refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }

    // Normalises a name, so that letter case, `_` and `-` do not count.
    internal static string Loosely(string name) => name.Replace("_", "").Replace("-", "").ToLowerInvariant();

    // Reports how the call is made, makes it, and returns the fields that tell its value, error or mistake.
    static string Reply(int number, LoadedFile file, JsonElement call)
    {
        using var shell = PowerShell.Create(RunspaceMode.CurrentRunspace);
        var prepared = file.Prepare(shell, call);
        Report(number, Json.Write(prepared.Description)[1..^1]);

        var (output, errors, threw) = (new List<PSObject>(), new List<ErrorRecord>(), false);
        try
        {
            output.AddRange(shell.Invoke(prepared.Piped));
        }
        catch (RuntimeException error) when (error is not PipelineStoppedException)
        {
            threw = true;
            errors.Add(error.ErrorRecord);
        }
        errors.InsertRange(0, shell.Streams.Error);
        string trace = $"\"trace\":{Json.Write(string.Concat(errors.Take(1000).Select(error => Described(error, prepared.Name) + "\n")))}";

        // An error that did not end the call counts as a failure only if there is no value.
        bool failed = threw || errors.Count > 0 && output.TrueForAll(item => item == null);
        var mistake = failed ? errors.Find(IsMistake) : null;
        string why = failed ? Json.Write((mistake ?? errors[^1]).ToString()) : "";
        if (mistake != null) return $"\"slip\":{why},{trace}";
        if (threw) return $"\"error\":{why},{trace}";
        if (failed) return $"\"value\":[],\"unrolled\":true,\"or_error\":{why},{trace}";
        if (call.GetProperty("new").GetBoolean()) file.Instance = output[0];
        if (call.GetProperty("void").GetBoolean()) return $"\"value\":null,{trace}";
        // A function's output is unrolled into the pipeline. A method returns its value as it is.
        return file.Class != null ? $"\"value\":{Json.Write(output.FirstOrDefault())},{trace}"
            : $"\"value\":[{string.Join(",", output.Select(item => Json.Write(item)))}],\"unrolled\":true,{trace}";
    }

    // Returns whether PowerShell itself raised the error over a mistake, perhaps inside a ValidateScript block.
    static bool IsMistake(ErrorRecord error)
    {
        string id = error.FullyQualifiedErrorId.Split(',')[0];
        if (id == "ParameterArgumentValidationError")
            return error.Exception.InnerException is RuntimeException cause && IsMistake(cause.ErrorRecord);
        // A script chooses the id itself with `throw 'text'`, or with `Write-Error -ErrorId`.
        bool isOwnId = error.TargetObject as string == error.FullyQualifiedErrorId
            || error.Exception.GetType().Name == "WriteErrorException";
        return MistakeIds.Contains(id) && !isOwnId;
    }

    // Formats an error with its file and line, or with the function's name if it has no place in the file.
    static string Described(ErrorRecord error, string function) =>
        error.InvocationInfo is { ScriptName.Length: > 0 } at && at.ScriptName != ScriptRunner.Driver
            ? $"{at.ScriptName}:{at.ScriptLineNumber}: {error}"
            : $"{function}: {error}";
}

// A call that cannot be made, or a value that cannot be written. It ends the driver.
class Refusal(string message) : Exception(message);
