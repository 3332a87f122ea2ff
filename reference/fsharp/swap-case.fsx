// If at First You Don't Succeed: repair the text, one character at a time.
open System

let repair (character: char) : char =
    match character with
    | '0' -> '9'
    | digit when Char.IsAsciiDigit digit -> char (int digit - 1)
    | letter when Char.IsAsciiLetterUpper letter -> Char.ToLowerInvariant letter
    | letter when Char.IsAsciiLetterLower letter -> Char.ToUpperInvariant letter
    | other -> other

stdin.ReadToEnd() |> String.map repair |> printf "%s"
