# Do as the Romans Do: add each symbol, or subtract it if the next one is larger.
use v5.36;

my %VALUE = (I => 1, V => 5, X => 10, L => 50, C => 100, D => 500, M => 1000);

sub from_roman ($numeral) {
    my @values = @VALUE{ split //, uc $numeral };
    my $total  = 0;
    while (my $value = shift @values) {
        $total += @values && $value < $values[0] ? -$value : $value;
    }
    return $total;
}

say from_roman(tr/\r\n//dr) for <STDIN>;
