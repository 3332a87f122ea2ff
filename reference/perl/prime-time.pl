# Prime Time: the sieve of Eratosthenes, with a bit for each number.
use v5.36;

sub primes_up_to ($limit) {
    my $composite = '';
    my @primes;
    for my $number (2 .. $limit) {
        next if vec $composite, $number, 1;
        push @primes, $number;
        for (my $multiple = $number * $number; $multiple <= $limit; $multiple += $number) {
            vec($composite, $multiple, 1) = 1;
        }
    }
    return @primes;
}

my ($limit) = <STDIN> =~ /\d+/g;
say for primes_up_to($limit);
