# Fair Shuffle: Fisher-Yates, where each position swaps with itself or with a later one.
# Perl seeds rand from the operating system on first use.
use v5.36;

sub shuffled (@items) {
    for my $position (keys @items) {
        my $other = $position + int rand(@items - $position);
        @items[$position, $other] = @items[$other, $position];
    }
    return @items;
}

my ($size, $count) = split ' ', <STDIN>;
say join ' ', shuffled(1 .. $size) for 1 .. $count;
