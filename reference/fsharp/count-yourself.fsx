// Count Yourself In: add up the code points (runes) of the source's lines.
open System
open System.IO

/// ReadLines already drops the line ends and a byte order mark.
let countCharacters (path: string) : int =
    File.ReadLines path |> Seq.sumBy (fun line -> line.EnumerateRunes() |> Seq.length)

#if INTERACTIVE
let commandLine = fsi.CommandLineArgs
#else
let commandLine = Environment.GetCommandLineArgs()
#endif

commandLine[1] |> countCharacters |> printfn "%d"
