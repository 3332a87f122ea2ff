// Locked Shuffle: Fisher-Yates, in which each step picks among the positions not yet locked.
open System

let readWords () : string array =
    stdin.ReadLine().Split(' ', StringSplitOptions.RemoveEmptyEntries)

let swap (items: string array) (here: int) (there: int) : unit =
    let item = items[here]
    items[here] <- items[there]
    items[there] <- item

let shuffle (numbers: int64 array) (items: string array) : string array =
    let shuffled = Array.copy items

    for position, number in Array.indexed numbers do
        let unlocked = int64 (items.Length - position)
        swap shuffled position (position + int (number % unlocked))

    shuffled

let items = readWords ()
let numbers = readWords () |> Array.map int64

items |> shuffle numbers |> String.concat " " |> printfn "%s"
