# Image is Everything: put blank cells before the first day, and print the cells seven to a line.
use v5.36;
use Time::Local qw(timegm_modern);

my @MONTHS = qw(January February March April May June
    July August September October November December);
my @WEEKDAYS = qw(Sun Mon Tue Wed Thu Fri Sat);

sub is_leap ($year) {
    return $year % 4 == 0 && ($year % 100 != 0 || $year % 400 == 0);
}

sub days_in ($month, $year) {
    my $february = is_leap($year) ? 29 : 28;
    return (31, $february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[ $month - 1 ];
}

# Sunday is 0.
sub first_weekday ($month, $year) {
    return (gmtime timegm_modern(0, 0, 0, 1, $month - 1, $year))[6];
}

sub row (@cells) {
    return join '  ', map { sprintf '%3s', $_ } @cells;
}

my ($month, $year) = <STDIN> =~ /\d+/g;
my @cells = (('') x first_weekday($month, $year), 1 .. days_in($month, $year));

say "$MONTHS[$month - 1] $year";
say row(@WEEKDAYS);
say row(splice @cells, 0, 7) while @cells;
