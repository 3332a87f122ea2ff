// Record Names: a name is a line of text that follows an empty line, so put one before the first.
let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

for previous, line in List.pairwise ("" :: readLines ()) do
    if previous = "" && line <> "" then
        printfn "%s" line
