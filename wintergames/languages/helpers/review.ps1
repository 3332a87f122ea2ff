# Reviews the script on standard input without running it: see powershell/Review.cs.
[Review]::Print()
