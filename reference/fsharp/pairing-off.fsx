// Pairing Off: count the first card's partners, then the pairs among the rest.
open System

type Card = { Suit: char; Rank: char }

let parseHand (line: string) : Card list =
    [ for card in line.Split(' ', StringSplitOptions.RemoveEmptyEntries) ->
          { Suit = card[0]; Rank = card[1] } ]

let rec countPairs (hand: Card list) : int =
    match hand with
    | [] -> 0
    | first :: rest ->
        let partners = rest |> List.filter (fun card -> card.Rank = first.Rank)
        partners.Length + countPairs rest

stdin.ReadLine() |> parseHand |> countPairs |> printfn "%d"
