# Card Shuffle: swap each position in turn with the one that its number picks.
use v5.36;

sub new_deck () {
    my @deck;
    for my $suit (qw(C D H S)) {
        push @deck, "$suit$_" for 'A', 2 .. 9, qw(T J Q K);
    }
    return @deck;
}

sub shuffled_deck (@numbers) {
    my @deck = new_deck();
    for my $position (keys @deck) {
        my $other = $numbers[$position] % @deck;
        @deck[$position, $other] = @deck[$other, $position];
    }
    return @deck;
}

my @numbers = map { split } <STDIN>;
say join ' ', shuffled_deck(@numbers);
