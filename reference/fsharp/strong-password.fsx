// You Call That a Strong Password?: list a complaint for each failed check, at a point apiece.
open System
open System.Collections.Generic
open System.IO
open System.Text.RegularExpressions

let bestScore = 13

let readWordList (path: string) : HashSet<string> =
    HashSet(File.ReadLines path, StringComparer.OrdinalIgnoreCase)

let dictionaryComplaints (isListed: string -> bool) (password: string) : string list =
    let disguisesWord (digit: char) (letter: char) : bool =
        password.Contains digit && isListed (password.Replace(digit, letter))

    [ if isListed password then
          "Password found in the dictionary."
      if isListed password[.. password.Length - 2] then
          "Password, minus the last letter, found in the dictionary."
      if isListed password[1..] then
          "Password, minus the first letter, found in the dictionary."
      if disguisesWord '0' 'o' then
          "Password, with 0 for o, found in the dictionary."
      if disguisesWord '1' 'l' then
          "Password, with 1 for l, found in the dictionary." ]

let characterComplaints (password: string) : string list =
    let has (pattern: string) : bool = Regex.IsMatch(password, pattern)
    let lacks = has >> not

    [ if password.Length < 10 || password.Length > 20 then
          "Password is not 10 to 20 characters long."
      if lacks "[0-9]" then
          "No numbers in password."
      if lacks "[A-Z]" then
          "No uppercase letters in password."
      if lacks "[a-z]" then
          "No lowercase letters in password."
      if lacks "[^A-Za-z0-9]" then
          "No symbols in password."
      if has "[a-z]{4}" then
          "Four consecutive lowercase letters in password."
      if has "[A-Z]{4}" then
          "Four consecutive uppercase letters in password."
      if Set.count (set password) < password.Length then
          "Duplicate letters in password." ]

let strength (score: int) : string =
    if score <= 6 then "weak"
    elif score <= 10 then "moderately-strong"
    else "strong"

let printReport (complaints: string list) : unit =
    let score = bestScore - complaints.Length
    complaints |> List.iter (printfn "%s")

    if not complaints.IsEmpty then
        printfn ""

    printfn "A password score of %d indicates a %s password." score (strength score)

let wordList = readWordList "wordlist.txt"
let password = stdin.ReadLine()

dictionaryComplaints wordList.Contains password @ characterComplaints password |> printReport
