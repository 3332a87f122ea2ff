# Coffee Break: add up the orders by drink. Which office they come from does not matter.
use v5.36;

my @DRINKS = qw(Espresso Latte Cappuccino);

sub cups_by_drink (@lines) {
    my %cups = map { $_ => 0 } @DRINKS;
    for my $line (@lines) {
        my ($drink, $count) = split ' ', $line;
        $cups{$drink} += $count if exists $cups{$drink};
    }
    return %cups;
}

my %cups = cups_by_drink(<STDIN>);
say "$_: $cups{$_}" for @DRINKS;
