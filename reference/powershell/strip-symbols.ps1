# The Third Time Was Not a Charm: delete every character that is not on the list to keep.

function Remove-Symbol([string] $Text) {
    # The case-blind -replace would also keep the Kelvin sign, as a capital of k.
    $Text -creplace '[^A-Za-z0-9 ]'
}

foreach ($line in $input) { Remove-Symbol $line }
