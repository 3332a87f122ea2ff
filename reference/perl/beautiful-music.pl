# Making Beautiful Music: a subset sum, artist by artist. Note which playing times can be reached
# before each artist, then walk back from a time that fills the CD.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(first sum0);

my $SHORTEST = 75 * 60;
my $LONGEST  = 80 * 60;

sub csv_cells ($line) {
    my @cells = $line =~ /(?:"[^"]*")+|[^,\r\n]+/g;
    return map { /^"(.*)"$/ ? $1 =~ s/""/"/gr : $_ } @cells;
}

sub parse_song ($line) {
    my ($artist, $title, $time) = csv_cells($line);
    my ($minutes, $seconds) = split /:/, $time;
    return { artist => $artist, title => $title, seconds => 60 * $minutes + $seconds };
}

# The ways to pick up to two of an artist's songs, by playing time. One way for each time will do.
sub picks (@songs) {
    my %pick = (0 => []);
    while (my $song = shift @songs) {
        $pick{ $song->{seconds} } //= [$song];
        $pick{ $song->{seconds} + $_->{seconds} } //= [$song, $_] for @songs;
    }
    return { %pick{ grep { $_ <= $LONGEST } keys %pick } };
}

# A set of times is a string with a 1 at each member's offset, so one "or" moves the whole set.
sub extend ($times, @lengths) {
    my $extended = '';
    $extended |.= '0' x $_ . $times for @lengths;
    return substr $extended, 0, $LONGEST + 1;
}

sub contains ($times, $seconds) {
    return $seconds >= 0 && substr $times, $seconds, 1;
}

sub playlist (@songs) {
    my %songs_by;
    push $songs_by{ $_->{artist} }->@*, $_ for @songs;

    my $reachable = '1' . '0' x $LONGEST;
    my @steps;
    for my $artist (sort keys %songs_by) {
        my $picks = picks($songs_by{$artist}->@*);
        push @steps, [$reachable, $picks];
        $reachable = extend($reachable, keys %$picks);
    }

    my $left = first { contains($reachable, $_) } $SHORTEST .. $LONGEST;
    return unless defined $left;

    my @chosen;
    for my $step (reverse @steps) {
        my ($before, $picks) = @$step;
        my $length = first { contains($before, $left - $_) } sort { $a <=> $b } keys %$picks;
        push @chosen, $picks->{$length}->@*;
        $left -= $length;
    }
    return @chosen;
}

sub clock ($seconds) {
    return sprintf '%d:%02d', $seconds / 60, $seconds % 60;
}

if (my @chosen = playlist(map { parse_song($_) } <STDIN>)) {
    for my $song (sort { lc $a->{artist} cmp lc $b->{artist} } @chosen) {
        say join "\t", $song->{artist}, $song->{title}, clock($song->{seconds});
    }
    say "\nTotal music time: ", clock(sum0 map { $_->{seconds} } @chosen);
}
else {
    say 'No playlist';
}
