# What's in a Name?: one small function for each of the three questions.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(reduce sum);

sub parse_person ($line) {
    my ($last, $first) = split /, /, $line =~ s/\r?\n//r;
    return { first => $first, last => $last };
}

sub with_longest_first_name (@people) {
    return reduce { length($b->{first}) > length($a->{first}) ? $b : $a } @people;
}

sub unused_initials (@names) {
    my %used = map { uc(substr $_, 0, 1) => 1 } @names;
    return grep { !$used{$_} } 'A' .. 'Z';
}

sub count_vowels (@names) {
    return sum map { tr/aeiouAEIOU// } @names;
}

my @people  = map { parse_person($_) } <STDIN>;
my @names   = map { $_->@{qw(first last)} } @people;
my $longest = with_longest_first_name(@people);

say "Longest first name: $longest->{first} $longest->{last}";
say join ' ', 'Unused initials:', unused_initials(@names);
say 'Vowels: ', count_vowels(@names);
