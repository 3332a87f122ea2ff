// Bowling: turn the marks into pins, then match one frame at a time off the front of the balls.
open System

let pins (previous: int) (mark: string) : int =
    match mark with
    | "X" -> 10
    | "/" -> 10 - previous
    | digit -> int digit

let parseBalls (line: string) : int list =
    line.Split(' ', StringSplitOptions.RemoveEmptyEntries)
    |> Array.toList
    |> List.scan pins 0
    |> List.tail

/// The score of the next frame, and the balls that follow that frame.
let nextFrame (balls: int list) : (int * int list) option =
    match balls with
    | 10 :: (bonus1 :: bonus2 :: _ as rest) -> Some(10 + bonus1 + bonus2, rest)
    | first :: second :: (bonus :: _ as rest) when first + second = 10 -> Some(10 + bonus, rest)
    | first :: second :: rest -> Some(first + second, rest)
    | _ -> None

let score (balls: int list) : int =
    balls |> Seq.unfold nextFrame |> Seq.take 10 |> Seq.sum

stdin.ReadLine() |> parseBalls |> score |> printfn "%d"
