// Starts a .NET program on Windows with the stack size, encoding and culture that it gets elsewhere.

using System;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using System.Threading;
using Microsoft.Win32.SafeHandles;

string path = Environment.GetEnvironmentVariable("WINTERGAMES_ASSEMBLY");
Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.InvariantCulture;
AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(path) + Path.DirectorySeparatorChar);
AssemblyLoadContext.Default.Resolving += (context, name) =>
{
    string beside = Path.Combine(Path.GetDirectoryName(path), name.Name + ".dll");
    return File.Exists(beside) ? context.LoadFromAssemblyPath(beside) : null;
};

var program = AssemblyLoadContext.Default.LoadFromAssemblyPath(path);
Assembly.SetEntryAssembly(program);
object[] arguments = program.EntryPoint.GetParameters().Length == 0 ? [] : [args];

// The process ends once this thread and the program's own threads have ended.
new Thread(() =>
{
    if (program.EntryPoint.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) is int code)
        Environment.ExitCode = code;
}, 256 << 20).Start();

// On Linux and macOS the code above is not used. .NET calls this class before the program instead,
// because DOTNET_STARTUP_HOOKS names this assembly.
static class StartupHook
{
    // In a dialogue, replaces .NET's terminal reader, which echoes every key, with a plain one.
    public static void Initialize()
    {
        Environment.SetEnvironmentVariable("DOTNET_STARTUP_HOOKS", null);
        if (Environment.GetEnvironmentVariable("WINTERGAMES_TERMINAL") != null)
            Console.SetIn(new StreamReader(new FileStream(new SafeFileHandle(0, ownsHandle: false), FileAccess.Read)));
    }
}
