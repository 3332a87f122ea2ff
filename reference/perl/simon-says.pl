# Simon Says "Multiply By 4": follow the steps. The result is irrational or a whole number of
# 45ths, never halfway between two hundredths, so printf's rounding is right.
use v5.36;

sub simon_says ($number) {
    my $quotient = int(2 * $number / 30);
    return sqrt(4 * $quotient**5) / 45;
}

my ($number) = <STDIN> =~ /\d+/g;
printf "%.2f\n", simon_says($number);
