# Triple Word Scramble: for each two words, look up a later one that has exactly the characters
# they leave over.
use v5.36;

# How often the word has each ASCII code.
sub tally ($word) {
    my @counts = (0) x 128;
    $counts[ord]++ for split //, $word;
    return \@counts;
}

sub without ($whole, $part) {
    return [ map { $whole->[$_] - $part->[$_] } keys @$whole ];
}

sub unscramble ($scramble, @words) {
    my @tallies   = map { tally($_) } @words;
    my %last_with = map { ("$tallies[$_]->@*" => $_) } keys @words;
    my $all       = tally($scramble);

    for my $first (keys @words) {
        my $rest = without($all, $tallies[$first]);
        for my $second ($first + 1 .. $#words) {
            my $left_over = without($rest, $tallies[$second]);
            my $third     = $last_with{"@$left_over"} // next;
            return @words[$first, $second, $third] if $third > $second;
        }
    }
    die "No three words make the scramble.\n";
}

my ($scramble, @words) = map { split } <STDIN>;
say for unscramble($scramble, @words);
