# Blackjack!: the player hits until 21 or a stay, then the dealer draws to catch up.
use v5.36;
use List::Util qw(shuffle sum);

my %POINTS = (
    Ace   => 11, Two  => 2, Three => 3,  Four => 4,  Five  => 5,  Six  => 6, Seven => 7,
    Eight => 8,  Nine => 9, Ten   => 10, Jack => 10, Queen => 10, King => 10,
);
my @SUITS = qw(Clubs Diamonds Hearts Spades);

sub shuffled_deck () {
    my @deck;
    for my $rank (keys %POINTS) {
        push @deck, { name => "$rank of $_", points => $POINTS{$rank} } for @SUITS;
    }
    return shuffle @deck;
}

sub total (@cards) {
    return sum map { $_->{points} } @cards;
}

sub show (@cards) {
    say $_->{name} for @cards;
}

sub draw ($hand, $deck) {
    push @$hand, shift @$deck;
    show($hand->[-1]);
}

# Returns 's' or 'h', or nothing at the end of input.
sub ask_choice () {
    while (1) {
        print 'Stay (s) or hit (h)? ';
        my $line = <STDIN> // return;
        return lc $1 if $line =~ /^\s*([shSH])\s*$/a;
    }
}

sub play_dealer ($dealer, $deck, $player_total) {
    say "You have $player_total.";
    say "Dealer's cards:";
    show(@$dealer);
    draw($dealer, $deck) while total(@$dealer) < $player_total;

    my $dealer_total = total(@$dealer);
    say "The dealer has $dealer_total. ", $dealer_total > 21 ? 'You win.' : 'Sorry, you lose.';
}

# Returns false if the player leaves in the middle of the hand.
sub play_hand () {
    my @deck   = shuffled_deck();
    my @player = splice @deck, 0, 2;
    my @dealer = splice @deck, 0, 2;
    say 'Your cards:';
    show(@player);
    say "Dealer's cards:";
    show($dealer[0]);

    while (total(@player) < 21) {
        my $choice = ask_choice() // return 0;
        last if $choice eq 's';
        draw(\@player, \@deck);
    }

    my $total = total(@player);
    if    ($total > 21)  { say 'Over 21. Sorry, you lose.' }
    elsif ($total == 21) { say '21! You win.' }
    else                 { play_dealer(\@dealer, \@deck, $total) }
    return 1;
}

my $hands = $ARGV[0] // 1;
for (1 .. $hands) {
    play_hand() or last;
}
