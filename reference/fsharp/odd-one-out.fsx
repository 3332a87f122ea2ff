// One of These Things is not Like the Others: find the two equal words, and name the other place.
let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let oddPlace (words: string array) : string =
    if words[1] = words[2] then "first"
    elif words[0] = words[2] then "second"
    else "third"

readLines ()
|> List.iteri (fun index line -> printfn "a%d: %s" (index + 1) (oddPlace (line.Split ' ')))
