// Typing Really Isn't Our Thing: walk a grid of code points (runes) column by column.
open System.Text

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parseRow (line: string) : Rune array = line.EnumerateRunes() |> Seq.toArray

let cellAt (column: int) (row: Rune array) : Rune =
    if column < row.Length then row[column] else Rune ' '

let readDownwards (rows: Rune array list) : string =
    let width = rows |> List.map Array.length |> List.fold max 0
    let readColumn (column: int) : string =
        rows |> Seq.map (cellAt column >> string) |> String.concat ""

    String.init width readColumn

readLines () |> List.map parseRow |> readDownwards |> printfn "%s"
