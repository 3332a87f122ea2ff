# Random Hand: deal from a shuffled deck. A card makes a pair with every earlier card of its rank.
use v5.36;
use List::Util qw(head shuffle);

sub new_deck () {
    my @deck;
    for my $suit (qw(C D H S)) {
        push @deck, "$suit$_" for 'A', 2 .. 9, qw(T J Q K);
    }
    return @deck;
}

sub count_pairs (@hand) {
    my %seen;
    my $pairs = 0;
    for my $card (@hand) {
        my $rank = substr $card, 1;
        $pairs += $seen{$rank}++;
    }
    return $pairs;
}

my ($count) = <STDIN> =~ /\d+/g;
my @deck = new_deck();
for (1 .. $count) {
    my @hand = head 5, shuffle @deck;
    say join ' ', @hand, count_pairs(@hand);
}
