# Chinese Zodiac: count from 1900, modulo 12. Perl's % gives 0 to 11 for earlier years too.
use v5.36;

my @ANIMALS = qw(Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig);

while (my $year = <STDIN>) {
    say $ANIMALS[ ($year - 1900) % @ANIMALS ];
}
