// Calls a PowerShell function and prints its value: see docs/functions.md. driver.ps1 loads the file.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;
using System.Text.Json;

public static class FunctionCall
{
    // The ids of PowerShell's errors that are mistakes in the code.
    static readonly string[] Slips =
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

    static string Wanted => request.GetProperty("function").GetString();

    // Reads the request for a call of a function in this file.
    public static void Begin(string file)
    {
        path = file;
        request = JsonDocument.Parse(Console.In.ReadToEnd(), new() { MaxDepth = 2 * Json.Deepest }).RootElement;
    }

    static void Reply(string json) => Console.Out.Write("\n" + json + "\n");

    // Calls the requested function, prints the reply, and returns the driver's exit code.
    public static int Run()
    {
        try
        {
            return Call(Find(Wanted));
        }
        catch (MissingMemberException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }

    internal static string Loosely(string name) => name.Replace("_", "").Replace("-", "").ToLowerInvariant();

    static FunctionInfo Find(string wanted)
    {
        var commands = ScriptRunner.Current.Engine.InvokeCommand;
        var own = Script.At(path).Tree.FindAll(node => node is FunctionDefinitionAst, false)
            .Select(node => ((FunctionDefinitionAst)node).Name.Split(':')[^1]).ToList();
        string name = own.Contains(wanted) ? wanted : own.Find(each => Loosely(each) == Loosely(wanted)) ?? wanted;
        return commands.GetCommand(name, CommandTypes.Function | CommandTypes.Filter) as FunctionInfo
            ?? throw new MissingMemberException(
                $"There is no function {wanted}. The file defines: {string.Join(", ", own.DefaultIfEmpty("none"))}.");
    }

    // Pairs each argument with a parameter, by name where the function has that name, and else in order.
    // An argument whose parameter is null goes to $args.
    static IEnumerable<(JsonProperty, ParameterMetadata)> Bound(FunctionInfo function)
    {
        var given = request.GetProperty("arguments").EnumerateObject().ToList();
        var all = function.Parameters.Values.ToList();
        var named = given.Select(argument =>
            all.Find(each => Loosely(each.Name) == Loosely(argument.Name))
            ?? all.Find(each => !IsCommon(each) && each.Aliases.Select(Loosely).Contains(Loosely(argument.Name)))).ToList();
        var free = new Queue<ParameterMetadata>(all.Where(each => !IsCommon(each) && !named.Contains(each)));
        bool IsCommon(ParameterMetadata each) => function.CmdletBinding
            && (Cmdlet.CommonParameters.Contains(each.Name) || Cmdlet.OptionalCommonParameters.Contains(each.Name));

        foreach (var (argument, byName) in given.Zip(named))
        {
            var parameter = byName;
            if (parameter == null && !free.TryDequeue(out parameter) && function.CmdletBinding)
                throw new MissingMemberException($"{function.Name} has no parameter for {argument.Name}.");
            yield return (argument, parameter);
        }
    }

    static int Call(FunctionInfo function)
    {
        using var shell = PowerShell.Create(RunspaceMode.CurrentRunspace);
        var command = new Command(function.Name, isScript: false, useLocalScope: true);
        object[] piped = null;
        foreach (var (argument, parameter) in Bound(function))
        {
            object value = Json.Read(argument.Value, parameter?.ParameterType ?? typeof(object));
            if (argument.Name == request.GetProperty("pipeline").GetString())
                piped = value as object[] ?? new[] { value };
            else
                command.Parameters.Add(new CommandParameter(parameter?.Name, value));
        }
        shell.Commands.AddCommand(command);

        var (output, errors, threw) = (new List<PSObject>(), new List<ErrorRecord>(), false);
        try
        {
            output.AddRange(shell.Invoke(piped));
        }
        catch (RuntimeException error) when (error is not PipelineStoppedException)
        {
            threw = true;
            errors.Add(error.ErrorRecord);
        }
        errors.InsertRange(0, shell.Streams.Error);
        foreach (var error in errors.Take(1000)) Console.Error.WriteLine(Described(error, function.Name));

        bool failed = threw || errors.Count > 0 && output.TrueForAll(item => item == null);
        var slip = failed ? errors.Find(IsSlip) : null;
        string why = failed ? Json.Write((slip ?? errors[^1]).ToString()) : "";
        Reply(slip != null ? $"{{\"slip\":{why}}}"
            : threw ? $"{{\"error\":{why}}}"
            : failed ? $"{{\"value\":null,\"or_error\":{why}}}"
            : $"{{\"value\":{Json.Write(output.Count > 1 ? output : output.FirstOrDefault())}}}");
        return 0;
    }

    // Returns whether PowerShell itself raised one of the Slips, perhaps inside a ValidateScript block.
    static bool IsSlip(ErrorRecord error)
    {
        string id = error.FullyQualifiedErrorId.Split(',')[0];
        if (id == "ParameterArgumentValidationError")
            return error.Exception.InnerException is RuntimeException cause && IsSlip(cause.ErrorRecord);
        // A script chooses the id itself with `throw 'text'`, or with `Write-Error -ErrorId`.
        bool isOwnId = error.TargetObject as string == error.FullyQualifiedErrorId
            || error.Exception.GetType().Name == "WriteErrorException";
        return Slips.Contains(id) && !isOwnId;
    }

    // Formats an error with its file and line, or with the function's name if it has no place in the file.
    static string Described(ErrorRecord error, string function) =>
        error.InvocationInfo is { ScriptName.Length: > 0 } at && at.ScriptName != ScriptRunner.Driver
            ? $"{at.ScriptName}:{at.ScriptLineNumber}: {error}"
            : $"{function}: {error}";
}
