# Three by Fours: divide DDD... by M in long division, and stop when nothing is left over.
use v5.36;

# There are only M remainders, so if 0 has not come in M steps, they are going round in a loop.
sub least_number ($multiplier, $digit) {
    my $quotient  = '';
    my $remainder = 0;
    for (1 .. $multiplier) {
        my $dividend = 10 * $remainder + $digit;
        $quotient .= int($dividend / $multiplier);
        $remainder = $dividend % $multiplier;
        return $quotient =~ s/^0+//r if $remainder == 0;
    }
    return;
}

my ($multiplier, $digit) = split ' ', <STDIN>;
say least_number($multiplier, $digit) // 'No number';
