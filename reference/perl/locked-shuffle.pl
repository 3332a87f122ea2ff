# Locked Shuffle: Fisher-Yates, where each number picks one of the positions not yet locked.
use v5.36;
use open qw(:std :utf8);

sub shuffled ($numbers, @items) {
    for my $position (keys @items) {
        my $other = $position + $numbers->[$position] % (@items - $position);
        @items[$position, $other] = @items[$other, $position];
    }
    return @items;
}

my @items   = <STDIN> =~ /\S+/ag;
my @numbers = split ' ', <STDIN>;
say join ' ', shuffled(\@numbers, @items);
