// Card Names: the quotient by 13 picks the suit, and the remainder picks the rank.
open System.Text.RegularExpressions

let suits = "Clubs Spades Diamonds Hearts".Split ' '
let ranks = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".Split ' '

let parseValues (text: string) : int list =
    [ for number in Regex.Matches(text, "[0-9]+") -> int number.Value ]
    |> List.tail // the count

let cardName (value: int) : string = $"{ranks[value % 13]}-of-{suits[value / 13]}"

stdin.ReadToEnd() |> parseValues |> List.map cardName |> String.concat " " |> printfn "%s"
