my ($load, @sledges) = map { split } <STDIN>;
for my $i (0 .. $#sledges) {
    for my $j (0 .. $#sledges) {
        next if $sledges[$i] + $sledges[$j] != $load;
        print $i + 1, " ", $j + 1, "\n";
        exit;
    }
}
