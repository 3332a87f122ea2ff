// Sizing up the Disks: work in decimal rather than float, so that a half is exact and rounds up.
open System
open System.IO

let gigabyte = pown 2m 30

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let twoDecimals (value: decimal) : string =
    Math.Round(value, 2, MidpointRounding.AwayFromZero) |> sprintf "%.2f"

let printDisk (computer: string) (drive: string) (size: decimal) (free: decimal) : unit =
    let figures = [ size / gigabyte; free / gigabyte; 100m * free / size ] |> List.map twoDecimals
    computer :: drive :: figures |> String.concat "," |> printfn "%s"

printfn "ComputerName,Drive,SizeGB,FreeGB,PercentFree"

for computer in readLines () do
    let reply = $"computers/{computer}/disks.csv"

    if File.Exists reply then
        for row in File.ReadLines reply do
            match row.Split ',' with
            | [| drive; "3"; size; free |] -> printDisk computer drive (decimal size) (decimal free)
            | _ -> ()
    else
        File.AppendAllLines("Errors.txt", [ computer ])
