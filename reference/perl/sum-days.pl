# Never, Ever on a Sum Day: a year and a month leave only one day that could add up, so go
# month by month and see whether that day exists.
use v5.36;

sub is_leap ($year) {
    return $year % 4 == 0 && ($year % 100 != 0 || $year % 400 == 0);
}

sub days_in ($month, $year) {
    my @lengths = (31, is_leap($year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31);
    return $lengths[ $month - 1 ];
}

my ($month, $first_day, $year) = <STDIN> =~ /\d+/g;
my ($wanted) = <STDIN> =~ /\d+/g;

while ($wanted > 0) {
    my $day = $year % 100 - $month;
    if ($first_day <= $day <= days_in($month, $year)) {
        say "$month/$day/$year";
        $wanted--;
    }
    $first_day = 1;
    $month     = $month % 12 + 1;
    $year++ if $month == 1;
}
