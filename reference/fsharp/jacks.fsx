// Jacks: every round clears all the jacks, in as many pick-ups as handfuls fit, rounded up.
let pickUps (jacks: int) (handful: int) : int = (jacks + handful - 1) / handful

let jacks = int (stdin.ReadLine())

printfn "Total jacks: %d" (jacks * jacks)
printfn "Total pick-ups: %d" ([ 1..jacks ] |> List.sumBy (pickUps jacks))
