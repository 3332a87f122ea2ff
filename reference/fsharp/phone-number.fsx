// Could I Get Your Phone Number?: find the first entry whose letters all lie on the right keys.
open System
open System.IO

let keypad = [| ""; ""; "ABC"; "DEF"; "GHI"; "JKL"; "MNO"; "PRS"; "TUV"; "WXY" |]

let parseDigits (line: string) : int list = [ for digit in line -> int digit - int '0' ]

let isOnKey (digit: int) (letter: char) : bool =
    Char.IsAsciiLetter letter && keypad[digit].Contains(Char.ToUpperInvariant letter)

let spells (digits: int list) (entry: string) : bool =
    entry.Length = digits.Length && Seq.forall2 isOnKey digits entry

let digits = stdin.ReadLine() |> parseDigits

match File.ReadLines "wordlist.txt" |> Seq.tryFind (spells digits) with
| Some word -> printfn "%s" (word.ToUpperInvariant())
| None -> printfn "No word"
