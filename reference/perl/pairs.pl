# Pairs: shuffle the team, and give each person the first partner who leaves a group that can
# still be paired. Tutte's theorem tells that without a search, which could take for ever.
use v5.36;
use List::Util qw(first pairs shuffle);

my $PARTNERS_BETWEEN = 4;
my $PRIME            = (1 << 31) - 1;    # Small enough for a product to fit in 64 bits.

my ($team, $primaries, $twice, @rounds) = map { [/[A-Za-z]+/g] } <STDIN>;
shift @$_ for $primaries, $twice;        # The labels are not names.
my %is_primary = map { $_ => 1 } @$primaries;

# $last_met{A}{B} is the number of the last round in which A and B were a pair.
my %last_met;
for my $round (keys @rounds) {
    for my $pair (pairs $rounds[$round]->@*) {
        my ($one, $other) = @$pair;
        $last_met{$one}{$other} = $last_met{$other}{$one} = $round;
    }
}

sub has_moved_on ($person, $from) {
    my $round = $last_met{$person}{$from} // return 1;
    my $partners_since = grep { $_ > $round } values $last_met{$person}->%*;
    return $partners_since >= $PARTNERS_BETWEEN;
}

sub may_pair ($one, $other) {
    return 0 if $one eq $other;
    return 0 if $is_primary{$one} && $is_primary{$other};
    return has_moved_on($one, $other) && has_moved_on($other, $one);
}

# Gaussian elimination, modulo the prime: clear the first column, drop it, and repeat.
sub is_invertible (@rows) {
    while (@rows) {
        my $index = first { $rows[$_][0] != 0 } keys @rows;
        return 0 unless defined $index;
        my ($pivot, @pivot_row) = splice(@rows, $index, 1)->@*;
        for my $row (@rows) {
            my $lead = shift @$row;
            $row->[$_] = ($pivot * $row->[$_] - $lead * $pivot_row[$_]) % $PRIME for keys @$row;
        }
    }
    return 1;
}

# Tutte's matrix has a random x at (i, j) and -x at (j, i) for each pair that is allowed. It is
# invertible only if everyone can be paired, and then it is, but for a chance under 1 in 10**7.
sub can_all_pair (@people) {
    my @matrix = map { [ (0) x @people ] } @people;
    for my $i (keys @people) {
        for my $j (grep { may_pair($people[$i], $people[$_]) } 0 .. $i - 1) {
            $matrix[$i][$j] = int rand $PRIME;
            $matrix[$j][$i] = -$matrix[$i][$j];
        }
    }
    return is_invertible(@matrix);
}

sub without ($index, @people) {
    splice @people, $index, 1;
    return @people;
}

# Gives the pairs, or an empty list if there is no pairing.
sub pair_up (@people) {
    my $person = shift @people;
    for my $index (grep { may_pair($person, $people[$_]) } keys @people) {
        my @rest = without($index, @people);
        return ("$person, $people[$index]", pair_up(@rest)) if can_all_pair(@rest);
    }
    return;
}

# The person with two partners stands in the queue twice.
my @pairing = pair_up(shuffle @$team, @$twice);
say for @pairing;
say 'No pairing' unless @pairing;
