// Image is Everything: put blank cells before the first day, and cut the cells into weeks.
open System
open System.Globalization

let dayNames = [ "Sun"; "Mon"; "Tue"; "Wed"; "Thu"; "Fri"; "Sat" ]

let parseFirstDay (line: string) : DateOnly =
    let parts = line.Split '/'
    DateOnly(year = int parts[1], month = int parts[0], day = 1)

let weeks (firstDay: DateOnly) : string list list =
    let blanks = List.replicate (int firstDay.DayOfWeek) ""
    let days = [ 1 .. DateTime.DaysInMonth(firstDay.Year, firstDay.Month) ] |> List.map string
    blanks @ days |> List.chunkBySize 7

let formatRow (cells: string list) : string =
    cells |> List.map _.PadLeft(3) |> String.concat "  "

let printCalendar (firstDay: DateOnly) : unit =
    printfn "%s" (firstDay.ToString("MMMM yyyy", CultureInfo.InvariantCulture))
    dayNames :: weeks firstDay |> List.iter (formatRow >> printfn "%s")

stdin.ReadLine() |> parseFirstDay |> printCalendar
