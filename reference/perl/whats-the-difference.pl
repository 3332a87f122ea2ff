# What's the Difference?: number the days and the months, so that each distance is a subtraction.
use v5.36;
use List::Util  qw(min);
use Time::Local qw(timegm_modern);

my @MONTHS = qw(January February March April May June
    July August September October November December);
my %MONTH_OF_YEAR   = map { $MONTHS[$_] => $_ } keys @MONTHS;
my $SECONDS_PER_DAY = 24 * 60 * 60;

# A date's month is counted from January of the year 0, so it holds the year too.
sub parse_date ($line) {
    my ($name, $day, $year) = $line =~ /\w+/g;
    return { month => 12 * $year + $MONTH_OF_YEAR{$name}, day => $day };
}

sub day_number ($month, $day) {
    return timegm_modern(0, 0, 0, $day, $month % 12, int($month / 12)) / $SECONDS_PER_DAY;
}

sub days_in ($month) {
    return day_number($month + 1, 1) - day_number($month, 1);
}

sub days_between ($from, $to) {
    return day_number($to->@{qw(month day)}) - day_number($from->@{qw(month day)});
}

sub add_months ($date, $months) {
    my $month = $date->{month} + $months;
    return { month => $month, day => min($date->{day}, days_in($month)) };
}

my ($today, $target) = map { parse_date($_) } <STDIN>;
my $months       = $target->{month} - $today->{month};
my $whole_months = $target->{day} < $today->{day} ? $months - 1 : $months;
my $days_over    = days_between(add_months($today, $whole_months), $target);

say 'Days: ', days_between($today, $target);
say "Months: $months";
say "Months/Days: $whole_months / $days_over";
