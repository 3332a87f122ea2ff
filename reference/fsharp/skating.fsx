// Skating on Thin Ice: rank by trimmed average. The sort is stable, so ties keep their order.
type Skater = { Name: string; Scores: int list }

let medals = [ "Gold"; "Silver"; "Bronze" ]

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parseSkater (line: string) : Skater =
    let cells = line.Split ',' |> Array.toList
    { Name = cells.Head; Scores = cells.Tail |> List.map int }

let average (skater: Skater) : decimal =
    skater.Scores |> List.sort |> List.skip 1 |> List.take 5 |> List.averageBy decimal

let awardMedals (skaters: Skater list) : (string * Skater) list =
    skaters |> List.sortByDescending average |> List.take medals.Length |> List.zip medals

let printMedal (medal: string, skater: Skater) : unit =
    printfn "%s medal: %s, %.1f" medal skater.Name (average skater)

readLines () |> List.map parseSkater |> awardMedals |> List.iter printMedal
