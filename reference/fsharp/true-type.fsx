// True Type: a font's name runs from the quote that opens its line to the first unescaped quote.
open System.Text.RegularExpressions

let fontLine = Regex("""^"(?<name>(\\.|[^"\\])+)"=""", RegexOptions.Multiline)

let unescape (text: string) : string = Regex.Replace(text, @"\\(.)", "$1")

let parseFontNames (export: string) : string list =
    [ for font in fontLine.Matches export -> unescape font.Groups["name"].Value ]

let isTrueType (name: string) : bool = name.Contains "TrueType"

let printReport (names: string list) : unit =
    let trueTypeNames = names |> List.filter isTrueType
    trueTypeNames |> List.iter (printfn "%s")
    printfn "\nTrueType: %d" trueTypeNames.Length
    printfn "Total: %d" names.Length

stdin.ReadToEnd() |> parseFontNames |> printReport
