// You're Twisting My Words: replace each word with its code points (runes) in reverse.
open System.Text.RegularExpressions

let reverse (word: string) : string =
    word.EnumerateRunes() |> Seq.rev |> Seq.map string |> String.concat ""

/// Not \S, because a no-break space is part of a word.
let twistWords (text: string) : string =
    Regex.Replace(text, @"[^ \t\r\n]+", fun (word: Match) -> reverse word.Value)

stdin.ReadToEnd() |> twistWords |> printf "%s"
