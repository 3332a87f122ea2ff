// The warm host for F#. Each case gets a new load context, so the program's statics start afresh.
// execution/host.py describes the requests and the replies.

open System
open System.Collections
open System.Globalization
open System.IO
open System.Reflection
open System.Runtime.Loader
open System.Text
open System.Threading

// An assembly that mentions one of these may change the whole process, or outlive `main`.
let needsOwnProcess =
    [ "System.Threading"; "FSharpAsync"; "MailboxProcessor"; "AppDomain"; "AppContext"
      "RegisterProvider"; "DllImport"; "CommandLine"; "set_CacheSize"; "get_Listeners"
      "ArrayPool"; "MemoryPool"; "TypeDescriptor"; "GCSettings"; "Intern\000" ]

let utf8 = UTF8Encoding false

// The kit names a build's folder after its content, so a changed program has another path.
let sharable = Generic.Dictionary<string, bool>()

let canShareProcess (assembly: string) : bool =
    if not (sharable.ContainsKey assembly) then
        let names = File.ReadAllText(assembly, Encoding.Latin1)
        sharable[assembly] <- not (needsOwnProcess |> List.exists (fun name -> names.Contains name))

    sharable[assembly]

let environment () : (string * string) list =
    [ for entry in Environment.GetEnvironmentVariables() |> Seq.cast<DictionaryEntry> ->
          string entry.Key, string entry.Value ]

// Returns the state that a program can change for the whole process, to compare between cases.
let processState () =
    environment (),
    Environment.CurrentDirectory,
    CultureInfo.DefaultThreadCurrentCulture,
    CultureInfo.DefaultThreadCurrentUICulture,
    Console.InputEncoding.CodePage,
    Console.OutputEncoding.CodePage

// Gives the next case new standard streams. Closing them leaves the descriptors open.
let openStandardStreams () : IDisposable list =
    let input = new StreamReader(Console.OpenStandardInput(), utf8, false)
    let output = new StreamWriter(Console.OpenStandardOutput(), utf8, AutoFlush = true)
    let errors = new StreamWriter(Console.OpenStandardError(), utf8, AutoFlush = true)
    Console.SetIn input
    Console.SetOut output
    Console.SetError errors
    [ input; output; errors ]

// Calls the program's entry point, and returns the status character for the reply.
let callMain (main: MethodInfo) : char =
    let arguments = [| for _ in main.GetParameters() -> box Array.empty<string> |]

    try
        match main.Invoke(null, arguments) with
        | :? int as code when code <> 0 -> '1'
        | _ -> if Environment.ExitCode = 0 then '0' else '1'
    with crash ->
        Console.Error.WriteLine crash
        '1'

let run (assembly: string) : char =
    let context = AssemblyLoadContext(null, isCollectible = true)
    let main = context.LoadFromAssemblyPath(assembly).EntryPoint
    let streams = openStandardStreams ()
    let status = ref '1'
    Environment.ExitCode <- 0
    // Run on the main thread, for its full stack, and in a context that discards a changed culture.
    ExecutionContext.Run(ExecutionContext.Capture(), (fun _ -> status.Value <- callMain main), null)
    streams |> List.iter _.Dispose()
    context.Unload()
    status.Value

// Replies to each request in turn, and ends without a reply if a program has changed the process.
let serve (source: string) (marker: string) : unit =
    use requests = new StreamReader(Path.Combine("/dev/fd", source))
    use replies = Console.OpenStandardOutput()
    let reply (status: char) = replies.Write(utf8.GetBytes(marker + string status + "\n"))
    let clean = processState ()

    let rec next () =
        match requests.ReadLine() with
        | null -> ()
        | folder ->
            let assembly = Path.Combine(folder, "program.dll")
            let status = if canShareProcess assembly then run assembly else '?'

            if processState () = clean then
                reply status
                next ()

    reply '0'
    next ()

let arguments = Environment.GetCommandLineArgs()
serve arguments[1] arguments[2]
