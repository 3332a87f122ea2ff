// Random Hand: shuffle, take five, and count n (n - 1) / 2 pairs for n cards of one rank.
type Card = { Suit: char; Rank: char }

let deck =
    [| for suit in "CDHS" do
           for rank in "A23456789TJQK" -> { Suit = suit; Rank = rank } |]

let dealHand () : Card array = deck |> Array.randomShuffle |> Array.take 5

let countPairs (hand: Card array) : int =
    hand |> Array.countBy _.Rank |> Array.sumBy (fun (_, alike) -> alike * (alike - 1) / 2)

let formatHand (hand: Card array) : string =
    let cards = hand |> Array.map (fun card -> $"{card.Suit}{card.Rank}") |> String.concat " "
    $"{cards} {countPairs hand}"

let count = stdin.ReadLine() |> int

List.init count (fun _ -> dealHand ()) |> List.map formatHand |> String.concat "\n" |> printfn "%s"
