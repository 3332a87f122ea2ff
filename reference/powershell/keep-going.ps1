# Keep Going: a pattern picks out the numbers, because a cast would take 1e3 and 0x10 as well.

$sum = 0L
$failed = $false
foreach ($line in $input) {
    # \d would match the digits of other scripts too.
    if ($line -match '^-?[0-9]{1,9}$') { $sum += [long] $line }
    else { $failed = $true }
}

$sum
if ($failed) { 'An error has occurred.' }
