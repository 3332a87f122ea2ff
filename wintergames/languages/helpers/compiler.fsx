// The compile server for F#. A request names a file that holds the arguments for `fsc`.

#r "FSharp.Compiler.Service.dll"

open System
open System.IO
open System.Runtime.CompilerServices
open System.Runtime.Loader
open FSharp.Compiler.CodeAnalysis
open FSharp.Compiler.Diagnostics

[<MethodImpl(MethodImplOptions.NoInlining)>]
let serve (descriptor: string) (marker: string) : unit =
    let checker = FSharpChecker.Create()
    use requests = new StreamReader("/dev/fd/" + descriptor)
    Console.WriteLine(marker + "0")

    for request in Seq.initInfinite (fun _ -> requests.ReadLine()) |> Seq.takeWhile (isNull >> not) do
        let arguments = Array.append [| "fsc" |] (File.ReadAllText(request).Split '\000')
        let problems, crash = checker.Compile arguments |> Async.RunSynchronously
        let errors = problems |> Array.filter (fun p -> p.Severity = FSharpDiagnosticSeverity.Error)

        for e in errors do
            let place = $"{e.FileName}({e.StartLine},{e.StartColumn + 1})"
            Console.WriteLine $"{place}: error {e.ErrorNumberText}: {e.Message}\n"

        let status = if errors.Length > 0 then "1" elif crash.IsSome then "?" else "0"
        Console.WriteLine(marker + status)

// The compiler lies in the SDK, beside the FSharp.Core.dll that this build links to.
let core = File.ResolveLinkTarget(Path.Combine(AppContext.BaseDirectory, "FSharp.Core.dll"), true)

AssemblyLoadContext.Default.add_Resolving (fun context name ->
    let path = Path.Combine(Path.GetDirectoryName core.FullName, name.Name + ".dll")
    if File.Exists path then context.LoadFromAssemblyPath path else null)

let arguments = Environment.GetCommandLineArgs()
serve arguments[1] arguments[2]
