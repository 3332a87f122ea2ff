// Keep Going: a pattern parts the numbers from the rest, since .NET's parsers accept too much.
open System.Text.RegularExpressions

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let isNumber (line: string) : bool = Regex.IsMatch(line, "^-?[0-9]{1,9}$")

let numbers, others = readLines () |> List.partition isNumber

numbers |> List.sumBy int64 |> printfn "%d"

if not others.IsEmpty then
    printfn "An error has occurred."
