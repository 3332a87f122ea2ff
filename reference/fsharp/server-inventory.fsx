// Server Inventory: list the subnet's hosts, and look each one up among the replies.
type Reply = { OS: string; ServicePack: string }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

/// With a prefix of 24 or more, the hosts differ only in their last number.
let hostsOf (subnet: string) : string list =
    let parts = subnet.Split [| '.'; '/' |]
    let network = int parts[3]
    let broadcast = network + pown 2 (32 - int parts[4]) - 1
    [ for last in network + 1 .. broadcast - 1 -> $"{parts[0]}.{parts[1]}.{parts[2]}.{last}" ]

let parseReply (line: string) : string * Reply =
    let fields = line.Split ','
    fields[0], { OS = fields[1]; ServicePack = if fields[2] = "" then "none" else fields[2] }

let hosts = hostsOf (stdin.ReadLine())
let replies = readLines () |> List.map parseReply |> Map

printfn "IP,Status,OS,ServicePack"

for host in hosts do
    match replies.TryFind host with
    | Some reply -> printfn "%s,up,%s,%s" host reply.OS reply.ServicePack
    | None -> printfn "%s,unused,," host

let systems = hosts |> List.choose replies.TryFind |> List.countBy _.OS

if not systems.IsEmpty then
    printfn ""

for name, count in systems |> List.sortBy (fun (name, count) -> -count, name) do
    printfn "%s: %s %d" name (String.replicate count "#") count
