# Bowling: turn the marks into pins. A strike or a spare then scores three balls in a row.
use v5.36;
use List::Util qw(sum);

sub parse_balls ($line) {
    my @balls;
    for my $mark (split ' ', $line) {
        push @balls, $mark eq 'X' ? 10 : $mark eq '/' ? 10 - $balls[-1] : $mark;
    }
    return @balls;
}

sub score (@balls) {
    my $score = 0;
    for my $frame (1 .. 10) {
        my $strike = $balls[0] == 10;
        my $spare  = !$strike && $balls[0] + $balls[1] == 10;
        $score += sum $strike || $spare ? @balls[0 .. 2] : @balls[0, 1];
        splice @balls, 0, $strike ? 1 : 2;
    }
    return $score;
}

say score(parse_balls(scalar <STDIN>));
