// Random Guess: a game is a recursive function that carries the number of guesses.
open System

type Outcome =
    | Found of guesses: int
    | PlayerLeft

let highest = 50

let (|Guess|_|) (line: string) : int option =
    match Int32.TryParse line with
    | true, guess when 1 <= guess && guess <= highest -> Some guess
    | _ -> None

/// None at the end of input.
let rec askGuess () : int option =
    printf "Your guess: "

    match stdin.ReadLine() with
    | null -> None
    | Guess guess -> Some guess
    | _ ->
        printfn "Please type a whole number from 1 to %d." highest
        askGuess ()

let rec playGame (secret: int) (misses: int) : Outcome =
    match askGuess () with
    | None -> PlayerLeft
    | Some guess when guess = secret -> Found(misses + 1)
    | Some guess ->
        printfn "%s" (if guess > secret then "Too high" else "Too low")
        playGame secret (misses + 1)

let rec play (games: int) : unit =
    if games > 0 then
        let secret = Random.Shared.Next(1, highest + 1)

        match playGame secret 0 with
        | PlayerLeft -> printfn ""
        | Found guesses ->
            printfn "Random Number: %d" secret
            printfn "Number of Guesses: %d" guesses
            play (games - 1)

#if INTERACTIVE
let commandLine = fsi.CommandLineArgs
#else
let commandLine = Environment.GetCommandLineArgs()
#endif

commandLine |> Array.tryItem 1 |> Option.map int |> Option.defaultValue 1 |> play
