# Could I Get Your Phone Number?: dial each entry of the word list until one gives the number.
use v5.36;

sub is_on_keypad ($entry) {
    return $entry =~ /^[A-PR-Ya-pr-y]{7}$/;
}

sub dial ($word) {
    return uc($word) =~ tr{ABCDEFGHIJKLMNOPRSTUVWXY}
                          {222333444555666777888999}r;
}

sub word_for ($number, $path) {
    open my $wordlist, '<', $path or die "Cannot read $path: $!";
    while (my $entry = <$wordlist>) {
        $entry =~ tr/\r\n//d;
        return uc $entry if is_on_keypad($entry) && dial($entry) eq $number;
    }
    return;
}

my ($number) = <STDIN> =~ /\d+/g;
say word_for($number, 'wordlist.txt') // 'No word';
