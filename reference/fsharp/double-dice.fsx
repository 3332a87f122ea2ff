// Double Dice: turn each value into a face, and add the faces two by two.
open System.Text.RegularExpressions

let parseThrows (text: string) : int list list =
    [ for number in Regex.Matches(text, "[0-9]+") -> int number.Value ]
    |> List.tail // the number of throws
    |> List.chunkBySize 2

let face (value: int) : int = value % 6 + 1

stdin.ReadToEnd()
|> parseThrows
|> List.map (List.sumBy face >> string)
|> String.concat " "
|> printfn "%s"
