# Card Names: the quotient by 13 picks the suit, and the remainder picks the rank.
use v5.36;

my @SUITS = qw(Clubs Spades Diamonds Hearts);
my @RANKS = (2 .. 10, qw(Jack Queen King Ace));

sub card_name ($value) {
    return $RANKS[ $value % 13 ] . '-of-' . $SUITS[ int($value / 13) ];
}

my (undef, @values) = map { split } <STDIN>;
say join ' ', map { card_name($_) } @values;
