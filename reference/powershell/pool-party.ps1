# Pool Party: ConvertFrom-Csv reads the pools, and decimals keep a half-metre depth exact.

function Measure-Litre([pscustomobject] $Pool) {
    $depth = $Pool.Slope -eq 'Yes' ? ([decimal] $Pool.SStart + $Pool.SEnd) / 2 : $Pool.Depth
    [long] (1000d * $Pool.Length * $Pool.Width * $depth)
}

$reports = foreach ($pool in $input | ConvertFrom-Csv) {
    "Name: $($pool.Customer)`nVolume in Liters: $(Measure-Litre $pool)"
}
$reports -join "`n`n"
