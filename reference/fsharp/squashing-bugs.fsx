// Squashing Bugs: copy the text files older than ten days, at any depth, into one folder.
open System
open System.IO

let maximumAge = TimeSpan.FromDays 10.0

let isTextFile (file: FileInfo) : bool =
    file.Name.EndsWith(".txt", StringComparison.OrdinalIgnoreCase)

let isOld (file: FileInfo) : bool = DateTime.UtcNow - file.LastWriteTimeUtc > maximumAge

let findOldTextFiles (folder: DirectoryInfo) : FileInfo array =
    folder.GetFiles("*", SearchOption.AllDirectories)
    |> Array.filter (fun file -> isTextFile file && isOld file)

let backUp (file: FileInfo) : unit = File.Copy(file.FullName, Path.Combine("old", file.Name))

let printReport (files: FileInfo array) : unit =
    files |> Array.map _.Name |> Array.sort |> Array.iter (printfn "%s")
    printfn "\nTotal Files: %d" files.Length

let oldFiles = DirectoryInfo "Scripts" |> findOldTextFiles

oldFiles |> Array.iter backUp
printReport oldFiles
