# Record Names: in paragraph mode, Perl reads a whole record at a time.
use v5.36;
use open qw(:std :utf8);

binmode STDIN, ':crlf';    # Paragraph mode would not take a lone CRLF for an empty line.
local $/ = '';

while (my $record = <STDIN>) {
    my ($name) = split /\n/, $record;
    say $name;
}
