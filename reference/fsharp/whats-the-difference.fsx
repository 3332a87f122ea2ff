// What's the Difference?: DateOnly numbers its days, and its AddMonths holds the day to the
// end of a short month, just as the puzzle asks.
open System
open System.Globalization

type Difference = { Days: int; Months: int; WholeMonths: int; LeftOverDays: int }

let parseDate (line: string) : DateOnly =
    DateOnly.ParseExact(line, "MMMM d, yyyy", CultureInfo.InvariantCulture)

let difference (today: DateOnly) (target: DateOnly) : Difference =
    let months = (target.Year - today.Year) * 12 + target.Month - today.Month
    let wholeMonths = if target.Day < today.Day then months - 1 else months

    { Days = target.DayNumber - today.DayNumber
      Months = months
      WholeMonths = wholeMonths
      LeftOverDays = target.DayNumber - today.AddMonths(wholeMonths).DayNumber }

let printDifference (gap: Difference) : unit =
    printfn "Days: %d" gap.Days
    printfn "Months: %d" gap.Months
    printfn "Months/Days: %d / %d" gap.WholeMonths gap.LeftOverDays

let today = stdin.ReadLine() |> parseDate
let target = stdin.ReadLine() |> parseDate

difference today target |> printDifference
