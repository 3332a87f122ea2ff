// What's in a Name?: one small pipeline for each of the three questions.
open System

type Person = { First: string; Last: string }

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let parsePerson (line: string) : Person =
    let names = line.Split ", "
    { Last = names[0]; First = names[1] }

/// Of equals, maxBy keeps the earliest.
let withLongestFirstName (people: Person list) : Person =
    people |> List.maxBy (fun person -> person.First.EnumerateRunes() |> Seq.length)

let unusedInitials (names: string list) : char list =
    let initials = names |> List.map (Seq.head >> Char.ToUpperInvariant)
    [ 'A' .. 'Z' ] |> List.except initials

let isVowel (character: char) : bool = "aeiouAEIOU".Contains character

let countVowels (names: string list) : int =
    names |> List.sumBy (String.filter isVowel >> String.length)

let printAnswers (people: Person list) : unit =
    let longest = withLongestFirstName people
    let names = people |> List.collect (fun person -> [ person.First; person.Last ])
    let initials = unusedInitials names |> List.map (sprintf " %c") |> String.concat ""
    printfn "Longest first name: %s %s" longest.First longest.Last
    printfn "Unused initials:%s" initials
    printfn "Vowels: %d" (countVowels names)

readLines () |> List.map parsePerson |> printAnswers
