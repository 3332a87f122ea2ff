// Do as the Romans Do: add the symbols from the left, but subtract one that precedes a larger one.
let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let symbols = Map [ 'I', 1; 'V', 5; 'X', 10; 'L', 50; 'C', 100; 'D', 500; 'M', 1000 ]

let rec total (values: int list) : int =
    match values with
    | value :: (next :: _ as rest) when value < next -> total rest - value
    | value :: rest -> total rest + value
    | [] -> 0

for numeral in readLines () do
    [ for symbol in numeral.ToUpperInvariant() -> symbols[symbol] ] |> total |> printfn "%d"
