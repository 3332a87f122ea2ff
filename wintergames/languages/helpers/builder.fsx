// Compiles many scripts with one warm compiler, each to an assembly of its own.
// Arguments: fsc's flags as one string, then pairs of an assembly to write and its source.

open System.IO
open FSharp.Compiler.CodeAnalysis
open FSharp.Compiler.Diagnostics

let checker = FSharpChecker.Create()
let flags = fsi.CommandLineArgs[1].Split ' '

let build (assembly: string) (source: string) : Async<unit> =
    async {
        let! problems, _ = checker.Compile [| "fsc"; yield! flags; "-o"; assembly; source |]
        let errors = problems |> Array.filter (fun p -> p.Severity = FSharpDiagnosticSeverity.Error)

        if errors.Length > 0 then
            File.Delete assembly
            let messages = Path.Combine(Path.GetDirectoryName assembly, "messages.txt")
            File.WriteAllLines(messages, Array.map string errors)
    }

for pair in Array.chunkBySize 2 fsi.CommandLineArgs[2..] do
    build pair[0] pair[1] |> Async.RunSynchronously
