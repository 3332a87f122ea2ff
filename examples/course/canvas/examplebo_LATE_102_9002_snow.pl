my $total = 0;
while (<STDIN>) {
    $total += $1 if /(\d{1,3})/;
}
print "$total\n";
