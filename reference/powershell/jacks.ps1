# Jacks: a round takes the jacks divided by the size of a handful, rounded up, in pick-ups.

function Measure-PickUp([int] $Jacks) {
    $pickUps = 0
    foreach ($handful in 1..$Jacks) { $pickUps += [math]::Ceiling($Jacks / $handful) }
    $pickUps
}

$jacks = [int] (Read-Host 'Jacks')
"Total jacks: $($jacks * $jacks)"
"Total pick-ups: $(Measure-PickUp $jacks)"
