// Coffee Break: keep the lines that order a drink, and add up each drink's cups.
type Order = { Drink: string; Cups: int64 }

let drinks = [ "Espresso"; "Latte"; "Cappuccino" ]

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parseOrder (line: string) : Order option =
    match line.Split ' ' with
    | [| drink; cups |] when List.contains drink drinks -> Some { Drink = drink; Cups = int64 cups }
    | _ -> None

let cupsOf (drink: string) (orders: Order list) : int64 =
    orders |> List.filter (fun order -> order.Drink = drink) |> List.sumBy _.Cups

let printTotals (orders: Order list) : unit =
    for drink in drinks do
        printfn "%s: %d" drink (cupsOf drink orders)

readLines () |> List.choose parseOrder |> printTotals
