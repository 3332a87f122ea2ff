// Three by Fours: try the products D, DD, DDD and so on, until the multiplier divides one.

/// There are only M remainders, and each decides the next, so M digits show all that ever come.
let leastNumber (multiplier: int) (digit: string) : bigint option =
    seq { for length in 1..multiplier -> bigint.Parse(String.replicate length digit) }
    |> Seq.tryFind (fun product -> product % bigint multiplier = 0I)
    |> Option.map (fun product -> product / bigint multiplier)

let fields = stdin.ReadLine().Split ' '

match leastNumber (int fields[0]) fields[1] with
| Some number -> printfn "%O" number
| None -> printfn "No number"
