# You Call That a Strong Password?: a table of checks, each with the complaint for failing it.
use v5.36;
use List::Util qw(pairmap);

my $TOP_SCORE = 13;

sub read_wordlist ($path) {
    open my $file, '<', $path or die "Cannot read $path: $!";
    my %wordlist;
    while (my $entry = <$file>) {
        $entry =~ tr/\r\n//d;
        $wordlist{ lc $entry } = 1;
    }
    return \%wordlist;
}

sub complaints ($password, $wordlist) {
    my sub listed ($word)    { return exists $wordlist->{ lc $word } }
    my sub has    ($pattern) { return scalar $password =~ $pattern }

    return pairmap { $b ? $a : () } (
        'Password found in the dictionary.' => listed($password),
        'Password, minus the last letter, found in the dictionary.' =>
            listed(substr $password, 0, -1),
        'Password, minus the first letter, found in the dictionary.' =>
            listed(substr $password, 1),
        'Password, with 0 for o, found in the dictionary.' =>
            has(qr/0/) && listed($password =~ tr/0/o/r),
        'Password, with 1 for l, found in the dictionary.' =>
            has(qr/1/) && listed($password =~ tr/1/l/r),
        'Password is not 10 to 20 characters long.'       => !has(qr/^.{10,20}$/),
        'No numbers in password.'                         => !has(qr/[0-9]/),
        'No uppercase letters in password.'               => !has(qr/[A-Z]/),
        'No lowercase letters in password.'               => !has(qr/[a-z]/),
        'No symbols in password.'                         => !has(qr/[^A-Za-z0-9]/),
        'Four consecutive lowercase letters in password.' => has(qr/[a-z]{4}/),
        'Four consecutive uppercase letters in password.' => has(qr/[A-Z]{4}/),
        'Duplicate letters in password.'                  => has(qr/(.).*\g1/),
    );
}

sub strength ($score) {
    return $score <= 6 ? 'weak' : $score <= 10 ? 'moderately-strong' : 'strong';
}

my $password   = <STDIN> =~ s/\r?\n//r;
my @complaints = complaints($password, read_wordlist('wordlist.txt'));
my $score      = $TOP_SCORE - @complaints;

say for @complaints;
say '' if @complaints;
printf "A password score of %d indicates a %s password.\n", $score, strength($score);
