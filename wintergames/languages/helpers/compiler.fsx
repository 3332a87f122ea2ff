// The compile server for F#. A request names a file that holds the arguments for `fsc`.

#r "FSharp.Compiler.Service.dll"

open System
open System.IO
open System.Runtime.CompilerServices
open System.Runtime.Loader
open FSharp.Compiler.CodeAnalysis
open FSharp.Compiler.Diagnostics

[<MethodImpl(MethodImplOptions.NoInlining)>]
let serve (source: string) (marker: string) : unit =
    let checker = FSharpChecker.Create()
    use requests = new StreamReader(Path.Combine("/dev/fd", source))
    Console.Write(marker + "0\n")

    for request in Seq.initInfinite (fun _ -> requests.ReadLine()) |> Seq.takeWhile (isNull >> not) do
        let arguments = Array.append [| "fsc" |] (File.ReadAllText(request).Split '\000')
        let problems, crash = checker.Compile arguments |> Async.RunSynchronously
        let errors = problems |> Array.filter (fun p -> p.Severity = FSharpDiagnosticSeverity.Error)

        for e in errors do
            let place = $"{e.FileName}({e.StartLine},{e.StartColumn + 1})"
            Console.WriteLine $"{place}: error {e.ErrorNumberText}: {e.Message}\n"

        let status = if errors.Length > 0 then "1" elif crash.IsSome then "?" else "0"
        Console.Write(marker + status + "\n")

let compiler = File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "compiler-folder"))

AssemblyLoadContext.Default.add_Resolving (fun context name ->
    let path = Path.Combine(compiler, name.Name + ".dll")
    if File.Exists path then context.LoadFromAssemblyPath path else null)

let arguments = Environment.GetCommandLineArgs()
serve arguments[1] arguments[2]
