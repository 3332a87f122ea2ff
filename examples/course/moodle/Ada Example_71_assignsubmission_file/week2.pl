my ($load, @sledges) = map { split } <STDIN>;
for my $i (1 .. $#sledges) {
    my ($j) = grep { $sledges[$i] + $sledges[$_] == $load } 0 .. $i - 1;
    next unless defined $j;
    print $j + 1, " ", $i + 1, "\n";
    last;
}
