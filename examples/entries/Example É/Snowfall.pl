my %days = map { $_ + 0 => 1 } <STDIN>;
my $total = 0;
$total += $_ for keys %days;
print "$total\n";
