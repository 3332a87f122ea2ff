# Instant (Runoff) Winner: keep a pile of ballots for each candidate in the race, so that a
# recount moves only the pile of the one who was removed.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(first max min);

sub parse_ballot ($line) {
    return [ $line =~ /[^,\r\n]+/g ];
}

# Puts each ballot on the pile of its best candidate still in the race, or lets it drop out.
sub cast ($race, @ballots) {
    my $piles = $race->{piles};
    for my $ballot (@ballots) {
        shift @$ballot while @$ballot && !$piles->{ $ballot->[0] };
        next unless @$ballot;
        my $votes = push $piles->{ $ballot->[0] }->@*, $ballot;
        $race->{most_votes} = max $race->{most_votes}, $votes;
        $race->{counting}++;
    }
}

sub start_race (@ballots) {
    my $race = { piles => {}, counting => 0, most_votes => 0 };
    for my $ballot (@ballots) {
        $race->{piles}{$_} //= [] for @$ballot;
    }
    cast($race, @ballots);
    return $race;
}

sub candidates ($race)        { return keys $race->{piles}->%* }
sub votes      ($race, $name) { return scalar $race->{piles}{$name}->@* }
sub is_decided ($race)        { return 2 * $race->{most_votes} > $race->{counting} }

sub remove ($race, $name) {
    my $pile = delete $race->{piles}{$name};
    $race->{counting} -= @$pile;
    cast($race, @$pile);
}

# Votes only grow, so nobody joins a tie for last place, and one sort serves the whole tie.
sub remove_last_placed ($race) {
    my $fewest = min map { votes($race, $_) } candidates($race);
    my @tied   = grep { votes($race, $_) == $fewest } candidates($race);
    for my $name (reverse sort @tied) {
        return if is_decided($race);
        remove($race, $name) if votes($race, $name) == $fewest;
    }
}

# Rounds by hand, because sprintf would take 53.125 down to 53.12.
sub percentage ($part, $whole) {
    my $hundredths = int((20_000 * $part + $whole) / (2 * $whole));
    return sprintf '%.2f', $hundredths / 100;
}

my $race = start_race(map { parse_ballot($_) } <STDIN>);
remove_last_placed($race) until is_decided($race);

my $winner = first { votes($race, $_) == $race->{most_votes} } candidates($race);
my $share  = percentage($race->{most_votes}, $race->{counting});
say "The winner is $winner with $share% of the vote.";
