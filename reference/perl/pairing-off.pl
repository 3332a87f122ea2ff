# Pairing Off: each card makes a pair with every earlier card of its rank.
use v5.36;

sub count_pairs (@hand) {
    my %seen;
    my $pairs = 0;
    for my $card (@hand) {
        my $rank = substr $card, 1;
        $pairs += $seen{$rank}++;
    }
    return $pairs;
}

say count_pairs(split ' ', <STDIN>);
