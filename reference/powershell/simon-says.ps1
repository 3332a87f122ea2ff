# Simon Says "Multiply By 4": follow the steps. Floor drops the fraction; [int] would round it.

function Invoke-SimonSays([int] $Number) {
    $whole = [Math]::Floor($Number * 2 / 30)
    [Math]::Sqrt([Math]::Pow($whole, 5) * 4) / 45
}

$result = Invoke-SimonSays ([Console]::In.ReadLine())
$rounded = [Math]::Round($result, 2, [MidpointRounding]::AwayFromZero)
$rounded.ToString('F2', [cultureinfo]::InvariantCulture)
