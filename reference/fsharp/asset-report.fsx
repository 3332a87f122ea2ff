// Covering Your Assets: read each reply into a map of its own, and pick the columns from the two.
open System.IO

let gigabyte = 1L <<< 30

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let readReply (path: string) : Map<string, string> =
    File.ReadLines path
    |> Seq.map (fun line -> line.Split(':', 2))
    |> Seq.map (fun parts -> parts[0].Trim ' ', parts[1].Trim ' ')
    |> Map

let csvField (text: string) : string =
    if text.Contains ',' || text.Contains '"' then
        "\"" + text.Replace("\"", "\"\"") + "\""
    else
        text

let columns (system: Map<string, string>) (bios: Map<string, string>) : string list =
    [ system["Model"]
      system["Manufacturer"]
      system["NumberOfLogicalProcessors"]
      string ((int64 system["TotalPhysicalMemory"] + gigabyte / 2L) / gigabyte)
      bios["SerialNumber"] ]

printfn "ComputerName,Model,Manufacturer,LogicalProcs,PhysicalRAM,BIOSSerial"

for server in readLines () do
    let system = $"computers/{server}/system.txt"
    let bios = $"computers/{server}/bios.txt"

    if File.Exists system && File.Exists bios then
        server :: columns (readReply system) (readReply bios)
        |> List.map csvField
        |> String.concat ","
        |> printfn "%s"
    else
        File.AppendAllLines("Errors.txt", [ server ])
