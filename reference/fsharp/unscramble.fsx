// Unscramble: anagrams look alike once their letters are sorted, so index the list that way.
open System
open System.IO

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let sortedLetters (word: string) : string =
    word.ToLowerInvariant() |> Seq.sort |> Seq.toArray |> String

let anagrams =
    File.ReadLines "wordlist.txt"
    |> Seq.filter (String.forall Char.IsAsciiLetter)
    |> Seq.groupBy sortedLetters
    |> readOnlyDict

for scramble in readLines () do
    match anagrams.TryGetValue(sortedLetters scramble) with
    | true, words -> printfn "%s: %s" scramble (String.concat " " words)
    | false, _ -> printfn "%s: No word" scramble
