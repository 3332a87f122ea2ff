# Type By Numbers: every two digits are the code of one character.
use v5.36;

sub decode ($digits) {
    return join '', map { chr } $digits =~ /\d\d/g;
}

say decode(scalar <STDIN>);
