// Prime Time: the sieve of Eratosthenes.
let primesUpTo (limit: int) : int list =
    let crossedOut = Array.create (limit + 1) false

    for number in 2 .. int (sqrt (float limit)) do
        if not crossedOut[number] then
            // Smaller multiples have a smaller factor, and so are crossed out already.
            for multiple in number * number .. number .. limit do
                crossedOut[multiple] <- true

    [ for number in 2..limit do
          if not crossedOut[number] then number ]

stdin.ReadLine() |> int |> primesUpTo |> List.map string |> String.concat "\n" |> printfn "%s"
