// Pool Party: with the depth in millimetres, length x width x depth is a whole number of litres.
open System.Text.RegularExpressions

type Floor =
    | Flat of depth: int64
    | Sloped of startDepth: int64 * endDepth: int64

type Pool = { Customer: string; Length: int64; Width: int64; Floor: Floor }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let csvCell = Regex "\"(?<text>(\"\"|[^\"])*)\"|(?<text>[^,]+)"

let parseCells (line: string) : string list =
    [ for cell in csvCell.Matches line -> cell.Groups["text"].Value.Replace("\"\"", "\"") ]

let parsePool (row: Map<string, string>) : Pool =
    { Customer = row["Customer"]
      Length = int64 row["Length"]
      Width = int64 row["Width"]
      Floor =
        match row["Slope"] with
        | "Yes" -> Sloped(int64 row["SStart"], int64 row["SEnd"])
        | _ -> Flat(int64 row["Depth"]) }

let parsePools (lines: string list) : Pool list =
    let header = parseCells lines.Head
    lines.Tail |> List.map (parseCells >> List.zip header >> Map >> parsePool)

let depthInMillimetres (floor: Floor) : int64 =
    match floor with
    | Flat depth -> depth * 1000L
    | Sloped(startDepth, endDepth) -> (startDepth + endDepth) * 1000L / 2L

let litres (pool: Pool) : int64 = pool.Length * pool.Width * depthInMillimetres pool.Floor

let describe (pool: Pool) : string = $"Name: {pool.Customer}\nVolume in Liters: {litres pool}"

readLines () |> parsePools |> List.map describe |> String.concat "\n\n" |> printfn "%s"
