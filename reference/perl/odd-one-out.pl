# One of These Things is not Like the Others: find the two equal words, and name the other.
use v5.36;

sub odd_place ($first, $second, $third) {
    return 'first'  if $second eq $third;
    return 'second' if $first eq $third;
    return 'third';
}

while (my $line = <STDIN>) {
    say "a$.: ", odd_place(split ' ', $line);
}
