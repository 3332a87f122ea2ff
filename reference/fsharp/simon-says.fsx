// Simon Says "Multiply By 4": follow the orders one by one.
let doAsSimonSays (number: int) : float =
    let doubled = number * 2
    let quotient = doubled / 30
    let raised = pown (float quotient) 5
    sqrt (raised * 4.0) / 45.0

// No result lies halfway between two hundredths, so rounding to the nearest is enough.
stdin.ReadLine() |> int |> doAsSimonSays |> printfn "%.2f"
