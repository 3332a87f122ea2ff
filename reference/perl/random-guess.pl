# Random Guess: pick a number, and say which way each guess is off until one hits.
use v5.36;

my $HIGHEST = 50;

# Returns nothing at the end of input.
sub ask_guess () {
    while (1) {
        print 'Your guess: ';
        my $line = <STDIN> // return;
        my ($guess) = $line =~ /^\s*(\d+)\s*$/a;
        return $guess if defined $guess && 1 <= $guess <= $HIGHEST;
        say "Please type a whole number from 1 to $HIGHEST.";
    }
}

# Returns false if the player leaves in the middle of the game.
sub play_game () {
    my $number  = 1 + int rand $HIGHEST;
    my $guesses = 0;
    while (1) {
        my $guess = ask_guess() // return 0;
        $guesses++;
        last if $guess == $number;
        say $guess > $number ? 'Too high' : 'Too low';
    }
    say "Random Number: $number";
    say "Number of Guesses: $guesses";
    return 1;
}

my $games = $ARGV[0] // 1;
for (1 .. $games) {
    play_game() or last;
}
