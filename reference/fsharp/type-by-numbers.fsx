// Type By Numbers: cut the digits into twos, and read each two as a character's code.
open System

let parseCodes (digits: string) : int array =
    digits.ToCharArray() |> Array.chunkBySize 2 |> Array.map (String >> int)

let decode (codes: int array) : string = codes |> Array.map char |> String

stdin.ReadLine() |> parseCodes |> decode |> printfn "%s"
