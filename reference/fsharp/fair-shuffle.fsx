// Fair Shuffle: Fisher-Yates, in which each position draws only from the cards not yet placed.
open System

let parseRequest (line: string) : int * int =
    let numbers = line.Split(' ', StringSplitOptions.RemoveEmptyEntries)
    int numbers[0], int numbers[1]

let swap (cards: int array) (here: int) (there: int) : unit =
    let card = cards[here]
    cards[here] <- cards[there]
    cards[there] <- card

let drawOrder (size: int) : int array =
    let cards = [| 1..size |]

    for position in 0 .. size - 2 do
        swap cards position (Random.Shared.Next(position, size))

    cards

let formatOrder (cards: int array) : string = cards |> Array.map string |> String.concat " "

let size, count = stdin.ReadLine() |> parseRequest

List.init count (fun _ -> drawOrder size)
|> List.map formatOrder
|> String.concat "\n"
|> printfn "%s"
