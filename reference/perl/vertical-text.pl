# Typing Really Isn't Our Thing: mesh the rows column by column, with spaces where a row is short.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(mesh);

sub parse_row ($line) {
    return [ $line =~ /[^\r\n]/g ];
}

sub read_downwards (@rows) {
    return join '', map { $_ // ' ' } mesh @rows;
}

say read_downwards(map { parse_row($_) } <STDIN>);
