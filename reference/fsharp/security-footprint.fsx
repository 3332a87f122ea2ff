// Security Footprint: hold both records as maps by path, and compare them over all their paths.
open System
open System.IO
open System.Security.Cryptography

type Entry = { Size: int64; Modified: string; Hash: string }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let describe (file: string) : Entry =
    use content = File.OpenRead file

    { Size = content.Length
      Modified = File.GetLastWriteTimeUtc(file).ToString "s" + "Z"
      Hash = Convert.ToHexStringLower(SHA256.HashData content) }

let scan (folder: string) : (string * Entry) list =
    [ for file in Directory.EnumerateFiles($"machine/{folder}", "*", SearchOption.AllDirectories) ->
          Path.GetRelativePath("machine", file).Replace('\\', '/'), describe file ]

let parseRow (row: string) : string * Entry =
    let fields = row.Split ','
    fields[0], { Size = int64 fields[1]; Modified = fields[2]; Hash = fields[3] }

let load (file: string) : Map<string, Entry> =
    if File.Exists file then
        File.ReadLines file |> Seq.tail |> Seq.map parseRow |> Map
    else
        Map.empty

let save (file: string) (record: Map<string, Entry>) : unit =
    let rows =
        [ for path, entry in Map.toList record ->
              $"{path},{entry.Size},{entry.Modified},{entry.Hash}" ]

    File.WriteAllLines(file, "Path,Size,Modified,SHA256" :: rows)

let changesBetween (before: Map<string, Entry>) (after: Map<string, Entry>) : string list =
    [ for path in Set before.Keys + Set after.Keys do
          match before.TryFind path, after.TryFind path with
          | None, _ -> $"Added: {path}"
          | _, None -> $"Removed: {path}"
          | Some old, Some current when old.Hash <> current.Hash -> $"Changed: {path}"
          | Some old, Some current when old.Modified <> current.Modified -> $"Touched: {path}"
          | _ -> () ]

let folders = [ for folder in readLines () -> folder, scan folder ]
let footprint = folders |> List.collect snd |> Map
let changes = changesBetween (load "baseline.csv") footprint

save "footprint.csv" footprint

for folder, files in folders do
    let bytes = files |> List.sumBy (fun (_, entry) -> entry.Size)
    printfn "%s: files %d, bytes %d" folder files.Length bytes

changes |> List.iter (printfn "%s")
printfn "Changes: %d" changes.Length
