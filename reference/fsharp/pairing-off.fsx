// Pairing Off: n cards of one rank make n (n - 1) / 2 pairs.
open System

type Card = { Suit: char; Rank: char }

let parseHand (line: string) : Card list =
    [ for card in line.Split(' ', StringSplitOptions.RemoveEmptyEntries) ->
          { Suit = card[0]; Rank = card[1] } ]

let countPairs (hand: Card list) : int =
    hand |> List.countBy _.Rank |> List.sumBy (fun (_, alike) -> alike * (alike - 1) / 2)

stdin.ReadLine() |> parseHand |> countPairs |> printfn "%d"
