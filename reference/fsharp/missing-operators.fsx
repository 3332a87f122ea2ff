// Missing Operators: try every operator in every gap, and keep the value as an exact fraction.

/// An expression so far. Its value is (Sum + Term) / Denominator, and * and / act on Term alone.
type Expression = { Text: string; Sum: bigint; Term: bigint; Denominator: bigint }

/// The four ways to go on with one more number, in the order of the output.
let extend (number: bigint) (left: Expression) : Expression list =
    let text (operator: char) = $"{left.Text} {operator} {number}"

    [ { left with Text = text '+'; Sum = left.Sum + left.Term; Term = number * left.Denominator }
      { left with Text = text '-'; Sum = left.Sum + left.Term; Term = -number * left.Denominator }
      { left with Text = text '*'; Term = left.Term * number }
      { left with
          Text = text '/'
          Sum = left.Sum * number
          Denominator = left.Denominator * number } ]

let allExpressions (numbers: bigint list) : Expression list =
    let first = { Text = string numbers.Head; Sum = 0I; Term = numbers.Head; Denominator = 1I }
    numbers.Tail |> List.fold (fun lefts number -> List.collect (extend number) lefts) [ first ]

let isWorth (target: bigint) (expression: Expression) : bool =
    expression.Sum + expression.Term = target * expression.Denominator

let sides = stdin.ReadLine().Split '='
let numbers = [ for number in sides[0].Split '?' -> bigint.Parse number ]
let target = bigint (int64 sides[1])

match allExpressions numbers |> List.filter (isWorth target) with
| [] -> printfn "No solution"
| solutions -> solutions |> List.iter (fun solution -> printfn "%s = %s" solution.Text sides[1])
