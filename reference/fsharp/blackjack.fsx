// Blackjack!: each turn is a recursive function of the total so far and the rest of the deck.
open System

type Card = { Name: string; Points: int }

type Choice =
    | Stay
    | Hit

type Outcome =
    | PlayerBust
    | TwentyOne
    | DealerBust of total: int
    | DealerWins of total: int

let ranks =
    [ "Ace", 11; "Two", 2; "Three", 3; "Four", 4; "Five", 5; "Six", 6; "Seven", 7
      "Eight", 8; "Nine", 9; "Ten", 10; "Jack", 10; "Queen", 10; "King", 10 ]

let fullDeck =
    [ for suit in [ "Clubs"; "Diamonds"; "Hearts"; "Spades" ] do
          for rank, points in ranks -> { Name = $"{rank} of {suit}"; Points = points } ]

let totalOf (cards: Card list) : int = cards |> List.sumBy _.Points

let show (heading: string) (cards: Card list) : unit =
    printfn "%s" heading
    cards |> List.iter (fun card -> printfn "%s" card.Name)

/// Shows the top card, and gives the new total and the rest of the deck.
let draw (total: int) (deck: Card list) : int * Card list =
    printfn "%s" deck.Head.Name
    total + deck.Head.Points, deck.Tail

/// None at the end of input.
let rec askChoice () : Choice option =
    printf "Stay (s) or hit (h)? "

    match stdin.ReadLine() |> Option.ofObj |> Option.map _.Trim() with
    | None -> None
    | Some("s" | "S") -> Some Stay
    | Some("h" | "H") -> Some Hit
    | Some _ -> askChoice ()

let rec dealerTurn (playerTotal: int) (total: int) (deck: Card list) : Outcome =
    if total > 21 then DealerBust total
    elif total >= playerTotal then DealerWins total
    else draw total deck ||> dealerTurn playerTotal

/// None if the player leaves the table.
let rec playerTurn (dealerCards: Card list) (total: int) (deck: Card list) : Outcome option =
    if total > 21 then
        Some PlayerBust
    elif total = 21 then
        Some TwentyOne
    else
        match askChoice () with
        | None -> None
        | Some Hit -> draw total deck ||> playerTurn dealerCards
        | Some Stay ->
            printfn "You have %d." total
            show "Dealer's cards:" dealerCards
            Some(dealerTurn total (totalOf dealerCards) deck)

let playHand () : Outcome option =
    let dealt, deck = fullDeck |> List.randomShuffle |> List.splitAt 4
    let playerCards, dealerCards = dealt |> List.splitAt 2
    show "Your cards:" playerCards
    show "Dealer's cards:" [ dealerCards.Head ]
    playerTurn dealerCards (totalOf playerCards) deck

let describe (outcome: Outcome) : string =
    match outcome with
    | PlayerBust -> "Over 21. Sorry, you lose."
    | TwentyOne -> "21! You win."
    | DealerBust total -> $"The dealer has {total}. You win."
    | DealerWins total -> $"The dealer has {total}. Sorry, you lose."

let rec play (hands: int) : unit =
    if hands > 0 then
        match playHand () with
        | None -> printfn ""
        | Some outcome ->
            printfn "%s\n" (describe outcome)
            play (hands - 1)

#if INTERACTIVE
let commandLine = fsi.CommandLineArgs
#else
let commandLine = Environment.GetCommandLineArgs()
#endif

commandLine |> Array.tryItem 1 |> Option.map int |> Option.defaultValue 1 |> play
