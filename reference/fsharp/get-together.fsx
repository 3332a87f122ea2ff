// Let's Get Together: take the first line of each text file that has one, in order of name.
open System
open System.IO

let isTextFile (file: FileInfo) : bool =
    file.Name.EndsWith(".txt", StringComparison.OrdinalIgnoreCase)

let firstLine (file: FileInfo) : string option = File.ReadLines file.FullName |> Seq.tryHead

let firstLines (folder: DirectoryInfo) : string array =
    folder.GetFiles()
    |> Array.filter isTextFile
    |> Array.sortBy _.Name.ToLowerInvariant()
    |> Array.choose firstLine

let writeWithCrlf (path: string) (lines: string array) : unit =
    let text = lines |> Array.map (fun line -> line + "\r\n") |> String.concat ""
    File.WriteAllText(path, text)

DirectoryInfo "Scripts" |> firstLines |> writeWithCrlf "Temp/Newfile.txt"
