// Instant (Runoff) Winner: keep a pile of ballots for each candidate, so that a new round
// only has to deal out the loser's pile.
open System

type Ballot = string list

type Pile = { Votes: int; Ballots: Ballot list }

type Race =
    { Piles: Map<string, Pile>
      /// Negated votes and names, so that the leader sorts first and the next to go sorts last.
      Standings: Set<int * string>
      StillCounting: int }

type Winner = { Name: string; Percent: decimal }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parseBallot (line: string) : Ballot = line.Split ',' |> Array.toList

let addVotes (race: Race) (name: string, ballots: Ballot list) : Race =
    let pile = race.Piles[name]
    let votes = pile.Votes + ballots.Length

    { Piles = race.Piles |> Map.add name { Votes = votes; Ballots = ballots @ pile.Ballots }
      Standings = race.Standings |> Set.remove (-pile.Votes, name) |> Set.add (-votes, name)
      StillCounting = race.StillCounting + ballots.Length }

/// Gives each ballot to its best candidate who is still in the race, if it has one.
let deal (ballots: Ballot list) (race: Race) : Race =
    ballots
    |> List.map (List.skipWhile (race.Piles.ContainsKey >> not))
    |> List.filter (List.isEmpty >> not)
    |> List.groupBy List.head
    |> List.fold addVotes race

let firstRound (ballots: Ballot list) : Race =
    let candidates = ballots |> Seq.concat |> Seq.distinct |> Seq.toList

    { Piles = Map [ for name in candidates -> name, { Votes = 0; Ballots = [] } ]
      Standings = Set [ for name in candidates -> 0, name ]
      StillCounting = 0 }
    |> deal ballots

let removeLoser (race: Race) : Race =
    let _, loser = Set.maxElement race.Standings
    let pile = race.Piles[loser]

    { Piles = race.Piles |> Map.remove loser
      Standings = race.Standings |> Set.remove (-pile.Votes, loser)
      StillCounting = race.StillCounting - pile.Votes }
    |> deal pile.Ballots

let rec findWinner (race: Race) : Winner =
    let _, leader = Set.minElement race.Standings
    let votes = race.Piles[leader].Votes

    if 2 * votes > race.StillCounting then
        { Name = leader; Percent = 100m * decimal votes / decimal race.StillCounting }
    else
        race |> removeLoser |> findWinner

let announce (winner: Winner) : unit =
    let percent = Math.Round(winner.Percent, 2, MidpointRounding.AwayFromZero)
    printfn "The winner is %s with %.2f%% of the vote." winner.Name percent

readLines () |> List.map parseBallot |> firstRound |> findWinner |> announce
