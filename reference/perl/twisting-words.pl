# You're Twisting My Words: replace each word with its reverse, and touch nothing in between.
use v5.36;
use open qw(:std :utf8);

sub twist ($text) {
    return $text =~ s/([^ \t\r\n]+)/scalar reverse $1/ger;
}

print twist($_) while <STDIN>;
