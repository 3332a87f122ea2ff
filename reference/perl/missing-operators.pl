# Missing Operators: try every way to fill the gaps, and work in fractions so that nothing is
# rounded. With six numbers below 100, tops and bottoms fit in Perl's integers.
use v5.36;
use List::Util qw(product);

sub expressions ($first, @rest) {
    return $first unless @rest;
    my @endings = expressions(@rest);
    my @expressions;
    for my $operator (qw(+ - * /)) {
        push @expressions, map { "$first $operator $_" } @endings;
    }
    return @expressions;
}

# A term is a sign and what follows up to the next sign, such as "- 7 / 2 * 4".
sub term_as_fraction ($term) {
    my $sign     = $term =~ /^-/ ? -1 : 1;
    my @factors  = $term =~ m{[-+*] (\d+)}g;
    my @divisors = $term =~ m{/ (\d+)}g;
    return ($sign * product(@factors), product(@divisors));
}

sub comes_to ($expression, $target) {
    my ($top, $bottom) = (0, 1);
    for my $term (split /(?=[-+])/, "+ $expression") {
        my ($term_top, $term_bottom) = term_as_fraction($term);
        $top = $top * $term_bottom + $term_top * $bottom;
        $bottom *= $term_bottom;
    }
    return $top % $bottom == 0 && $top / $bottom == $target;
}

my @numbers = <STDIN> =~ /-?\d+/g;
my $target  = pop @numbers;

my @solutions = grep { comes_to($_, $target) } expressions(@numbers);
say "$_ = $target" for @solutions;
say 'No solution' unless @solutions;
