# Prints a script's syntax errors without running it, and fails if there are any.
param([string] $Path)

$problems = $null
$null = [Management.Automation.Language.Parser]::ParseFile($Path, [ref] $null, [ref] $problems)
foreach ($problem in $problems) {
    $where = $problem.Extent
    "${Path}:$($where.StartLineNumber):$($where.StartColumnNumber): $($problem.Message)"
}
exit [int] ($problems.Count -gt 0)
