# Keep Going: let a pattern say what is a number, because Perl itself would read "7up" as 7.
use v5.36;

my $sum    = 0;
my $errors = 0;

while (my $line = <STDIN>) {
    $line =~ tr/\r\n//d;
    if ($line =~ /^-?[0-9]{1,9}$/) {
        $sum += $line;
    }
    else {
        $errors++;
    }
}

say $sum;
say 'An error has occurred.' if $errors;
