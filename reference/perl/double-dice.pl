# Double Dice: each value shows a face, and a throw is the sum of its two faces.
use v5.36;

sub face ($value) {
    return $value % 6 + 1;
}

sub throw_sum ($first, $second) {
    return face($first) + face($second);
}

my ($count, @throws) = <STDIN>;
say join ' ', map { throw_sum(split) } @throws[ 0 .. $count - 1 ];
