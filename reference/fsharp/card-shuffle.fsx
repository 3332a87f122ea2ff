// Card Shuffle: swap each position in turn with the one that its number picks.
open System.Text.RegularExpressions

let newDeck () : string array =
    [| for suit in "CDHS" do
           for rank in "A23456789TJQK" -> $"{suit}{rank}" |]

let parseNumbers (text: string) : int64 list =
    [ for number in Regex.Matches(text, "[0-9]+") -> int64 number.Value ]

let swap (deck: string array) (here: int) (there: int) : unit =
    let card = deck[here]
    deck[here] <- deck[there]
    deck[there] <- card

let shuffledDeck (numbers: int64 list) : string array =
    let deck = newDeck ()
    numbers |> List.iteri (fun position number -> swap deck position (int (number % 52L)))
    deck

stdin.ReadToEnd() |> parseNumbers |> shuffledDeck |> String.concat " " |> printfn "%s"
