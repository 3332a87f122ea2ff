// Finds the functions, or the class, of a PowerShell file, and binds a call's arguments to them.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Reflection;
using System.Text.Json;
using static FunctionCall;

// A call that is ready to be made. `Description` tells the judge how it would be typed.
record PreparedCall(string Name, Dictionary<string, object> Description, object[] Piped = null);

// A loaded script or module, and the instance of its class that the calls so far have made.
public class LoadedFile
{
    static readonly Dictionary<string, ScriptBlock> Snippets = new();
    // This is the last file that was compiled here, which a warm host reuses for the next case.
    static (Script Source, ScriptBlock Block) compiled;

    readonly ScriptBlockAst tree;

    // The module that the file is, or null if it is a script.
    internal static PSModuleInfo Module { get; private set; }
    internal Type Class { get; }
    internal object Instance { get; set; }

    static CommandInvocationIntrinsics Commands => (Module?.SessionState ?? ScriptRunner.Current.Engine.SessionState).InvokeCommand;

    // Returns what the driver must dot-source to load the file. A .psm1 file is loaded here, as a module,
    // and leaves nothing to do. The module is not added to the session, so a warm host need not remove it.
    public static object Load(string path)
    {
        Module = null;
        var script = Script.At(path);
        bool isModule = path.EndsWith(".psm1", StringComparison.OrdinalIgnoreCase);
        if (!isModule && !script.HasStaticState) return path;
        // Parsing the file again makes new classes, whose static properties start afresh.
        if (compiled.Source != script || script.HasStaticState)
            compiled = (script, Parser.ParseFile(path, out _, out _).GetScriptBlock());
        if (!isModule) return compiled.Block;
        Module = new PSModuleInfo(linkToGlobal: true);
        Commands.InvokeScript(Module.SessionState, compiled.Block);
        return Snippet("");
    }

    // Finds the class `wantedClass` in the file that the driver has loaded. For functions it is null.
    internal LoadedFile(string path, string wantedClass)
    {
        tree = Script.At(path).Tree;
        if (wantedClass == null) return;
        var own = tree.FindAll(node => node is TypeDefinitionAst { IsClass: true }, false).Select(node => ((TypeDefinitionAst)node).Name);
        string name = Spelling(wantedClass, own) ?? wantedClass;
        // The block is made anew, since it would remember the class that it first found.
        var lookUp = ScriptBlock.Create($"'{name}' -as [type]");
        var found = Module == null ? lookUp.Invoke() : Commands.InvokeScript(Module.SessionState, lookUp);
        Class = found.FirstOrDefault()?.BaseObject as Type;
        if (Class == null || !Json.IsFromAScript(Class)) throw Missing($"There is no class {wantedClass}. The file defines", own);
    }

    // Returns the one of `names` that spells `wanted`, preferring an exact one and then a public one.
    static string Spelling(string wanted, IEnumerable<string> names) =>
        names.Where(name => Loosely(name) == Loosely(wanted)).OrderBy(name => (name != wanted, name[0] == '_')).FirstOrDefault();

    // Returns the refusal of a call to something that the file lacks, with the `names` that it has.
    static Refusal Missing(string problem, IEnumerable<string> names) =>
        new($"{problem}: {string.Join(", ", names.DefaultIfEmpty("none"))}.");

    // Adds the call, with its arguments, to `shell`.
    internal PreparedCall Prepare(PowerShell shell, JsonElement call)
    {
        string wanted = call.GetProperty("function").GetString();
        var given = Json.Fields(call.GetProperty("arguments")).Select(each => ((string)each.Key, each.Value)).ToList();
        return Class == null
            ? PrepareFunction(shell, FindFunction(wanted), given, call.GetProperty("pipeline").GetString())
            : PrepareMember(shell, call.GetProperty("new").GetBoolean() ? null : wanted, given);
    }

    // Returns the function `wanted`. A module that names its exports must have it among them.
    FunctionInfo FindFunction(string wanted)
    {
        var own = tree.FindAll(node => node is FunctionDefinitionAst { Parent: not FunctionMemberAst }, false)
            .Select(node => ((FunctionDefinitionAst)node).Name.Split(':')[^1]).ToList();
        string name = Spelling(wanted, own) ?? wanted;
        var function = Module == null
            ? Commands.GetCommand(name, CommandTypes.Function | CommandTypes.Filter)
            : Commands.InvokeScript(Module.SessionState, Snippet("$ExecutionContext.InvokeCommand.GetCommand($args[0], 'Function, Filter')"), name)
                .FirstOrDefault()?.BaseObject;
        if (function is not FunctionInfo found) throw Missing($"There is no function {wanted}. The file defines", own);
        bool namesExports = Module != null && tree.Find(node => node is CommandAst command
            && "Export-ModuleMember".Equals(command.GetCommandName(), StringComparison.OrdinalIgnoreCase), false) != null;
        if (namesExports && !Module.ExportedFunctions.ContainsKey(name))
            throw Missing($"The module does not export {name}. It exports", Module.ExportedFunctions.Keys);
        // This imports it into the driver's scope, which ends with the case.
        if (Module != null) ScriptRunner.Current.Engine.InvokeProvider.Item.Set($"function:local:{found.Name}", found.ScriptBlock);
        return found;
    }

    // Returns the script block for `code`, which is compiled only once.
    static ScriptBlock Snippet(string code) => Snippets.TryGetValue(code, out var block) ? block : Snippets[code] = ScriptBlock.Create(code);

    // Binds each argument by name where the function has that name, and else in order. An argument
    // that is left over goes to $args.
    static PreparedCall PrepareFunction(PowerShell shell, FunctionInfo function, List<(string Name, JsonElement Json)> given, string pipeline)
    {
        bool IsCommon(ParameterMetadata each) => function.CmdletBinding
            && (Cmdlet.CommonParameters.Contains(each.Name) || Cmdlet.OptionalCommonParameters.Contains(each.Name));
        var all = function.Parameters.Values.ToList();
        var named = given.Select(argument =>
            all.Find(each => Loosely(each.Name) == Loosely(argument.Name))
            ?? all.Find(each => !IsCommon(each) && each.Aliases.Select(Loosely).Contains(Loosely(argument.Name)))).ToList();
        var free = new Queue<ParameterMetadata>(all.Where(each => !IsCommon(each) && !named.Contains(each)));

        var (inOrder, byName, types) = (new List<string>(), new Dictionary<string, string>(), new Dictionary<string, string>());
        object[] piped = null;
        shell.AddCommand(function.Name, useLocalScope: true);
        foreach (var (argument, match) in given.Zip(named))
        {
            var parameter = match;
            if (parameter == null && !free.TryDequeue(out parameter) && function.CmdletBinding)
                throw new Refusal($"{function.Name} has no parameter for {argument.Name}.");
            var type = parameter?.ParameterType ?? typeof(object);
            object value = Json.ReadArgument(argument.Json, type);
            types[argument.Name] = Json.ItemType(type).Name;
            if (argument.Name == pipeline)
                piped = value as object[] ?? new[] { value };
            else if (parameter == null)
            {
                shell.AddArgument(value);
                inOrder.Add(argument.Name);
            }
            else
            {
                shell.AddParameter(parameter.Name, value);
                byName[parameter.Name] = argument.Name;
            }
        }
        return new(function.Name, new() { ["function"] = function.Name, ["in_order"] = inOrder, ["by_name"] = byName, ["types"] = types }, piped);
    }

    // Returns the overload that takes this many arguments and shares the most names with them, or null.
    static MethodBase BestOverload(List<MethodBase> overloads, List<(string Name, JsonElement Json)> given)
    {
        bool IsGiven(ParameterInfo each) => given.Exists(argument => Loosely(argument.Name) == Loosely(each.Name ?? ""));
        return overloads.Where(each => each.GetParameters().Length == given.Count).MaxBy(each => each.GetParameters().Count(IsGiven));
    }

    // Returns the argument for each parameter: the one of its name, or else the next that no parameter names.
    static List<(string Name, JsonElement Json)> InOrderOf(ParameterInfo[] parameters, List<(string Name, JsonElement Json)> given)
    {
        var named = parameters.Select(each => given.Find(argument => Loosely(argument.Name) == Loosely(each.Name ?? ""))).ToList();
        var rest = new Queue<(string Name, JsonElement Json)>(given.Where(argument => !named.Exists(each => each.Name == argument.Name)));
        return named.Select(each => each.Name == null ? rest.Dequeue() : each).ToList();
    }

    // Prepares a call to the method or property `wanted`, or to the constructor if that is null.
    PreparedCall PrepareMember(PowerShell shell, string wanted, List<(string Name, JsonElement Json)> given)
    {
        var flags = BindingFlags.Public | BindingFlags.Static | BindingFlags.FlattenHierarchy | (Instance == null ? 0 : BindingFlags.Instance);
        var methods = Class.GetMethods(flags).Where(each => !each.IsSpecialName).ToList();
        var properties = Class.GetProperties(flags).ToList();
        var added = Instance == null ? [] : PSObject.AsPSObject(Instance).Properties.Select(each => each.Name).ToList();
        var names = methods.Select(each => each.Name).Concat(properties.Select(each => each.Name)).Concat(added).Where(each => each[0] != '_');
        string name = wanted == null ? Class.Name : Spelling(wanted, names) ?? throw Missing(
            $"There is no method or property {wanted}. The class has", names.Except(typeof(object).GetMethods().Select(each => each.Name)));

        var overloads = wanted == null ? Class.GetConstructors().ToList<MethodBase>()
            : methods.Where(each => each.Name.Equals(name, StringComparison.OrdinalIgnoreCase)).ToList<MethodBase>();
        var chosen = BestOverload(overloads, given);
        bool isProperty = chosen == null && wanted != null && given.Count == 0 && (added.Contains(name) || properties.Exists(each => each.Name == name));
        if (chosen == null && !isProperty)
            throw new Refusal($"{name} cannot take: {string.Join(", ", given.Select(each => each.Name).DefaultIfEmpty("nothing"))}.");

        var parameters = chosen?.GetParameters() ?? [];
        var ordered = InOrderOf(parameters, given);
        object[] values = ordered.Zip(parameters, (argument, each) => Json.ReadArgument(argument.Json, each.ParameterType)).ToArray();

        // PowerShell itself makes the call, so that it converts arguments and picks overloads as usual.
        // The comma keeps a list whole, and `try` makes any error end the call.
        bool isStatic = wanted == null || (chosen ?? properties.Find(each => each.Name == name)?.GetMethod)?.IsStatic == true;
        string list = isProperty ? "" : $"({string.Join(", ", values.Select((_, at) => $"$args[1][{at}]"))})";
        string code = $"try {{ ,($args[0]{(isStatic ? "::" : ".")}'{(wanted == null ? "new" : name)}'{list}) }} catch {{ throw }}";
        shell.AddCommand(new CmdletInfo("Invoke-Block", typeof(InvokeBlockCommand)))
            .AddParameter("Block", Snippet(code)).AddParameter("Arguments", new[] { isStatic ? Class : Instance, values });
        return new(name, new()
        {
            ["function"] = name, ["property"] = isProperty, ["static"] = isStatic, ["in_order"] = ordered.Select(each => each.Name),
            ["types"] = ordered.Zip(parameters).ToDictionary(each => each.First.Name, each => Json.ItemType(each.Second.ParameterType).Name),
        });
    }
}

// This cmdlet runs a script block that is already compiled, which `AddScript` would compile again.
public class InvokeBlockCommand : Cmdlet
{
    [Parameter] public ScriptBlock Block { get; set; }
    [Parameter] public object[] Arguments { get; set; }

    protected override void EndProcessing()
    {
        foreach (var value in Block.Invoke(Arguments)) WriteObject(value);
    }
}
