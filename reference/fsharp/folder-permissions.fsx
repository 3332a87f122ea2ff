// Acl, Cacl, Toil and Trouble: build the plan as a map, and hold each folder against it.
open System

/// Each group's right, R or W.
type Rights = Map<string, string>

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let makePlan (department: string) (teams: string array) (audit: string) : Map<string, Rights> =
    let prefix = $"{department}/{department}_"

    [ department, [ department, "R" ]
      prefix + "Open", [ "Everyone", "R"; department, "W" ]
      prefix + "Management", [ department + "_Management", "W" ]
      for team in teams do
          prefix + team, [ department, "R" ]
          prefix + team + "/Shared", [ department, "R"; team, "W" ]
          prefix + team + "/Private", [ team, "W" ]
          prefix + team + "/Lead", [ team + "_lead", "W" ] ]
    // A map keeps the last value of a key, so the plan's own right beats the audit group's R.
    |> List.map (fun (path, rights) -> path, Map((audit, "R") :: rights))
    |> Map

let parseFolder (line: string) : string * Rights =
    let words = line.Split([| '|'; ' '; ':' |], StringSplitOptions.RemoveEmptyEntries)
    words[0], Map [ for right in Array.chunkBySize 2 words[1..] -> right[0], right[1] ]

let rec wanted (plan: Map<string, Rights>) (path: string) : Rights =
    match plan.TryFind path with
    | Some rights -> rights
    | None -> wanted plan (path.Remove(path.LastIndexOf '/'))

let show (rights: Rights) : string =
    if rights.IsEmpty then
        "none"
    else
        String.concat " " [ for group, right in Map.toList rights -> $"{group}:{right}" ]

let department = stdin.ReadLine()
let teams = stdin.ReadLine().Split ' '
let audit = stdin.ReadLine()
let plan = makePlan department teams audit
let folders = readLines () |> List.map parseFolder |> Map

let fixes =
    [ for path in Set plan.Keys + Set folders.Keys do
          let want = wanted plan path

          match folders.TryFind path with
          | None -> $"{path}: missing; want {show want}"
          | Some has when has <> want -> $"{path}: has {show has}; want {show want}"
          | Some _ -> () ]

fixes |> List.iter (printfn "%s")
printfn "Folders to fix: %d" fixes.Length
