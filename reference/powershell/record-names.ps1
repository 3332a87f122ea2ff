# Record Names: a name is a line with text that follows an empty line, or opens the list.

$previous = ''
foreach ($line in $input) {
    if ($line -and -not $previous) { $line }
    $previous = $line
}
