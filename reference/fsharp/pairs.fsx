// Pairs: shuffle the team and backtrack, always pairing whoever has the fewest choices left.
open System

type Pair = string * string

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let items (text: string) : string list =
    text.Split([| ','; ' ' |], StringSplitOptions.RemoveEmptyEntries) |> Array.toList

let bothWays (first: string, second: string) : Pair list = [ first, second; second, first ]

/// The pairs of a round, each both ways round.
let parseRound (line: string) : Pair list =
    items line
    |> List.map (fun pair -> pair.Split '+')
    |> List.collect (fun names -> bothWays (names[0], names[1]))

/// The pairs that are barred because this person has had too few partners since.
let tooRecent (rounds: Pair list list) (person: string) : Pair list =
    let partnersIn (round: Pair list) =
        round |> List.filter (fst >> (=) person) |> List.map snd |> Set

    // Go back in time until four different partners have turned up.
    let addRound (round: Pair list) (recent: Set<string>) =
        if recent.Count < 4 then recent + partnersIn round else recent

    [ for partner in List.foldBack addRound rounds Set.empty do
          yield! bothWays (person, partner) ]

let without (person: string) (people: string list) : string list =
    people |> List.removeAt (List.findIndex ((=) person) people)

/// Someone with two partners waits twice. Barring each new pair keeps those partners different.
let rec pairUp (barred: Set<Pair>) (waiting: string list) : Pair list option =
    let choices (person: string) =
        waiting
        |> List.filter (fun other -> other <> person && not (barred.Contains(person, other)))

    if waiting.IsEmpty then
        Some []
    else
        let person = waiting |> List.minBy (choices >> List.length)

        choices person
        |> List.tryPick (fun partner ->
            waiting
            |> without person
            |> without partner
            |> pairUp (barred + Set(bothWays (person, partner)))
            |> Option.map (fun pairs -> (person, partner) :: pairs))

let team = stdin.ReadLine() |> items
let primaries = stdin.ReadLine() |> items |> List.tail
let twice = stdin.ReadLine() |> items |> List.tail
let rounds = readLines () |> List.map parseRound
let barred = Set(List.allPairs primaries primaries @ List.collect (tooRecent rounds) team)

match team @ twice |> List.randomShuffle |> pairUp barred with
| Some pairs -> pairs |> List.iter (fun (first, second) -> printfn "%s, %s" first second)
| None -> printfn "No pairing"
