// Triple Word Scramble: try every three words until their tallies add up to the scramble's.
type Word = { Text: string; Tally: Map<char, int> }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parseWord (text: string) : Word = { Text = text; Tally = text |> Seq.countBy id |> Map }

/// Every choice of `size` words, each in the order of the list.
let rec choices (size: int) (words: Word list) : Word list seq =
    seq {
        match size, words with
        | 0, _ -> yield []
        | _, [] -> ()
        | _, word :: later ->
            for others in choices (size - 1) later do
                yield word :: others

            yield! choices size later
    }

let occurrences (character: char) (word: Word) : int =
    word.Tally |> Map.tryFind character |> Option.defaultValue 0

let makeUp (scramble: Word) (words: Word list) : bool =
    let supply (character: char) (needed: int) : bool =
        List.sumBy (occurrences character) words = needed

    List.sumBy _.Text.Length words = scramble.Text.Length && Map.forall supply scramble.Tally

let scramble = stdin.ReadLine() |> parseWord

readLines ()
|> List.map parseWord
|> choices 3
|> Seq.tryFind (makeUp scramble)
|> Option.defaultWith (fun () -> failwith "No three words make the scramble.")
|> List.iter (fun word -> printfn "%s" word.Text)
