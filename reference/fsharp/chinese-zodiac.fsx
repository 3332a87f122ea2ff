// Chinese Zodiac: count the years since 1900, modulo twelve.
let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let animals = "Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig".Split ' '

/// Before 1900 the first remainder can be negative, so add a cycle and take it again.
let animalOf (year: int) : string = animals[((year - 1900) % 12 + 12) % 12]

readLines () |> List.iter (int >> animalOf >> printfn "%s")
