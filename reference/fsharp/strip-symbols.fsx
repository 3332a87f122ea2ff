// The Third Time Was Not a Charm: filter the text, one character at a time.
open System

let isKept (character: char) : bool =
    Char.IsAsciiLetterOrDigit character || " \r\n".Contains character

stdin.ReadToEnd() |> String.filter isKept |> printf "%s"
