# Simon Says "Multiply By 4": follow the steps. Floor drops the fraction; [int] would round it.

function Invoke-SimonSays([int] $Number) {
    $whole = [math]::Floor($Number * 2 / 30)
    [math]::Sqrt([math]::Pow($whole, 5) * 4) / 45
}

$result = Invoke-SimonSays (Read-Host 'Number')
$rounded = [math]::Round($result, 2, [MidpointRounding]::AwayFromZero)
# The -f operator would write a decimal comma in some locales.
$rounded.ToString('F2', [cultureinfo]::InvariantCulture)
