// Play Ball!: pair each team with every later one, and shuffle the games.
type Game = { Home: string; Away: string }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let rec allGames (teams: string list) : Game list =
    match teams with
    | [] -> []
    | home :: others -> [ for away in others -> { Home = home; Away = away } ] @ allGames others

let printGame (game: Game) : unit = printfn "%s vs. %s" game.Home game.Away

readLines () |> allGames |> List.randomShuffle |> List.iter printGame
