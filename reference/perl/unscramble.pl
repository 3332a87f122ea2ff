# Unscramble: file each entry under its sorted letters, which all of its scrambles share.
use v5.36;

sub sorted_letters ($word) {
    return join '', sort split //, lc $word;
}

sub index_words ($path) {
    my %words;
    open my $wordlist, '<', $path or die "Cannot read $path: $!";
    while (my $entry = <$wordlist>) {
        $entry =~ tr/\r\n//d;
        push $words{ sorted_letters($entry) }->@*, $entry if $entry =~ /^[A-Za-z]+$/;
    }
    return \%words;
}

my $words = index_words('wordlist.txt');

while (my $scramble = <STDIN>) {
    $scramble =~ tr/\r\n//d;
    my $matches = $words->{ sorted_letters($scramble) } // ['No word'];
    say "$scramble: @$matches";
}
