# Play Ball!: pair each team with every later one, and shuffle the games.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(shuffle);

sub games (@teams) {
    my @games;
    while (@teams) {
        my $home = shift @teams;
        push @games, map { [$home, $_] } @teams;
    }
    return @games;
}

my @teams = map { s/\r?\n//r } <STDIN>;
say join ' vs. ', @$_ for shuffle games(@teams);
