// Making Beautiful Music: a knapsack that keeps one playlist for each running time,
// and takes in the songs one artist at a time.
open System.Text.RegularExpressions

type Song = { Artist: string; Title: string; Seconds: int }

/// At each index, a playlist of exactly that many seconds, if one is known.
type Playlists = Song list option array

let shortest = 75 * 60
let longest = 80 * 60

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let csvCell = Regex "\"(?<text>(\"\"|[^\"])*)\"|(?<text>[^,]+)"

let parseCells (line: string) : string list =
    [ for cell in csvCell.Matches line -> cell.Groups["text"].Value.Replace("\"\"", "\"") ]

let parseTime (time: string) : int =
    let parts = time.Split ':'
    int parts[0] * 60 + int parts[1]

let parseSong (line: string) : Song =
    let cells = parseCells line
    { Artist = cells[0]; Title = cells[1]; Seconds = parseTime cells[2] }

/// Fills the gaps in `known` with the playlists of `bases`, each made longer by the song.
let extend (song: Song) (bases: Playlists) (known: Playlists) : Playlists =
    known
    |> Array.mapi (fun seconds playlist ->
        match playlist with
        | None when seconds >= song.Seconds ->
            bases[seconds - song.Seconds] |> Option.map (fun songs -> song :: songs)
        | _ -> playlist)

let addArtist (withNone: Playlists) (songs: Song list) : Playlists =
    let addSong (upToOne: Playlists, upToTwo: Playlists) (song: Song) : Playlists * Playlists =
        extend song withNone upToOne, extend song upToOne upToTwo

    songs |> List.fold addSong (withNone, withNone) |> snd

let choosePlaylist (songs: Song list) : Song list option =
    let silence = Array.init (longest + 1) (fun seconds -> if seconds = 0 then Some [] else None)

    songs
    |> List.groupBy _.Artist
    |> List.map snd
    |> List.fold addArtist silence
    |> Array.skip shortest
    |> Array.tryPick id

let formatTime (seconds: int) : string = $"%d{seconds / 60}:%02d{seconds % 60}"

let printPlaylist (playlist: Song list) : unit =
    for song in playlist |> List.sortBy _.Artist.ToLowerInvariant() do
        printfn "%s\t%s\t%s" song.Artist song.Title (formatTime song.Seconds)

    printfn "\nTotal music time: %s" (playlist |> List.sumBy _.Seconds |> formatTime)

match readLines () |> List.map parseSong |> choosePlaylist with
| Some playlist -> printPlaylist playlist
| None -> printfn "No playlist"
