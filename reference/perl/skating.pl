# Skating on Thin Ice: average each skater's middle five scores, and rank the averages.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(sum);

my @MEDALS = qw(Gold Silver Bronze);

sub trimmed_average (@scores) {
    my @middle = (sort { $a <=> $b } @scores)[ 1 .. $#scores - 1 ];
    return sum(@middle) / @middle;
}

sub parse_skater ($line) {
    my ($name, @scores) = split /,/, $line =~ s/\r?\n//r;
    return { name => $name, average => trimmed_average(@scores) };
}

my @skaters = map { parse_skater($_) } <STDIN>;

# Perl's sort is stable, so equal averages keep the order of their lines.
my @ranking = sort { $b->{average} <=> $a->{average} } @skaters;

for my $place (keys @MEDALS) {
    printf "%s medal: %s, %.1f\n", $MEDALS[$place], $ranking[$place]->@{qw(name average)};
}
