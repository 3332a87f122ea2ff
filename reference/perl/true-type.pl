# True Type: read each name up to its closing quote, and keep those that mention TrueType.
use v5.36;
use open qw(:std :utf8);

sub font_name ($line) {
    # Each match is an escaped character or a plain one, so the first bare quote ends the run.
    return join '', substr($line, 1) =~ /\G (?| \\(.) | ([^"]) )/gx;
}

my @fonts     = map  { font_name($_) } grep { /^"/ } <STDIN>;
my @true_type = grep { /TrueType/ } @fonts;

say for @true_type;
say '';
say 'TrueType: ', scalar @true_type;
say 'Total: ',    scalar @fonts;
