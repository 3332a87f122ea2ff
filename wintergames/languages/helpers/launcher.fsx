// Starts one script of a library that holds many. F# runs a library file's top-level code when one
// of its values is first read, so reading `started`, which the kit appends, runs just that script.

open System.IO
open System.Reflection
open System.Runtime.Loader

let launcher = Assembly.GetExecutingAssembly()
let beside (name: string) : string = Path.Combine(Path.GetDirectoryName launcher.Location, name)

let library = AssemblyLoadContext.GetLoadContext(launcher).LoadFromAssemblyPath(beside "bundle.dll")
let script = library.GetType(File.ReadAllText(beside "member"))
script.GetProperty("started").GetValue null |> ignore
