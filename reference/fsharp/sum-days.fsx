// Never, Ever on a Sum Day: walk the calendar a day at a time, and keep the days that add up.
open System
open System.Globalization

let isSumDay (date: DateOnly) : bool = date.Month + date.Day = date.Year % 100

let start = DateOnly.ParseExact(stdin.ReadLine(), "M/d/yyyy", CultureInfo.InvariantCulture)
let count = int (stdin.ReadLine())

Seq.initInfinite start.AddDays
|> Seq.filter isSumDay
|> Seq.take count
|> Seq.iter (fun date -> printfn "%d/%d/%d" date.Month date.Day date.Year)
