# The Third Time Was Not a Charm: delete all but the characters to keep. Bytes will do, because
# in UTF-8 no other character has an ASCII byte in it.
use v5.36;

sub strip_symbols ($text) {
    return $text =~ tr/A-Za-z0-9 \r\n//cdr;
}

print strip_symbols($_) while <STDIN>;
