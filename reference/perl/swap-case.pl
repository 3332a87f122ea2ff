# If at First You Don't Succeed: one transliteration does it all. Bytes will do, because in UTF-8
# no other character has an ASCII byte in it.
use v5.36;

sub repair ($text) {
    return $text =~ tr{a-zA-Z0123456789}
                      {A-Za-z9012345678}r;
}

print repair($_) while <STDIN>;
