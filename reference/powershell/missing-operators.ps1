# Missing Operators: try each operator in each gap, and keep the value exact as a fraction.

# The target times a divisor can be too large for a [long].
$left, [bigint] $target = (Read-Host 'Equation') -split '='
[int[]] $numbers = $left -split '\?'

# $Text, which ends before gap number $Gap, is worth ($Sum + $Term) / $Divisor.
# Its last term is kept apart, because a * or a / would apply to that term alone.
function Find-Solution([string] $Text, [int] $Gap, [long] $Sum, [long] $Term, [long] $Divisor) {
    if ($Gap -eq $numbers.Count) {
        if ($target * $Divisor -eq $Sum + $Term) { "$Text = $target" }
        return
    }
    $number = $numbers[$Gap]
    $next = $Gap + 1
    Find-Solution "$Text + $number" $next ($Sum + $Term) ($number * $Divisor) $Divisor
    Find-Solution "$Text - $number" $next ($Sum + $Term) (-$number * $Divisor) $Divisor
    Find-Solution "$Text * $number" $next $Sum ($Term * $number) $Divisor
    Find-Solution "$Text / $number" $next ($Sum * $number) $Term ($Divisor * $number)
}

(Find-Solution -Text $numbers[0] -Gap 1 -Sum 0 -Term $numbers[0] -Divisor 1) ?? 'No solution'
