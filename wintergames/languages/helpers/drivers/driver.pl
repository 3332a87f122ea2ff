# Loads a Perl file, calls its subroutine, and prints the value: see docs/functions.md.
use v5.36;
use JSON::PP ();
use Scalar::Util ();
no warnings 'experimental::builtin';

package Driver;

# Perl's words for the errors that are mistakes in the code.
my $SLIP = qr{\A(?|
      (Undefined\ subroutine)\ (?:&|called)
    | (Too\ (?:few|many)\ arguments\ for\ subroutine)
    | (Can't\ (?:locate\ object|call)\ method)\ "
    | (Can't\ use\ (?:string|an\ undefined\ value))\ .*?as\ an?\ \w+\ ref
    | (Not\ an?\ (?:ARRAY|HASH|CODE|SCALAR|GLOB)\ reference)\ at
)}xs;

sub loosely ($name) { lc $name =~ tr/_-//dr }

sub refuse ($message) {
    print STDERR $message;
    exit 1;
}

# Returns the request's arguments as [name, value] pairs. They are decoded one by one, since a hash
# would lose their order.
sub arguments_in ($json, $text) {
    $text =~ s/\A.*?"arguments":\s*\{//s;
    my @arguments;
    while ($text =~ /\A\s*"/) {
        my @pair;
        for (1, 2) {
            my ($item, $length) = $json->decode_prefix($text);
            $text = substr($text, $length) =~ s/\A\s*[:,]//r;
            push @pair, $item;
        }
        push @arguments, \@pair;
    }
    return @arguments;
}

sub load ($path) {
    package main;
    $0 = $path;
    do $path;
    Driver::refuse($@) if $@;
}

sub find ($wanted) {
    my @names = sort grep { /^\w+$/ and defined &{"main::$_"} } keys %main::;
    my ($name) = grep { loosely($_) eq loosely($wanted) } grep({ $_ eq $wanted } @names), @names;
    return $name if defined $name;
    refuse("There is no subroutine $wanted. The file defines: " . (join(', ', @names) || 'none') . ".\n");
}

sub source_of ($path) {
    open my $file, '<', $path or return '';
    local $/;
    return scalar <$file>;
}

# Returns whether the error is a slip. Perl's own errors are strings like those of `die`, so an
# error whose words stand in the source is taken to come from a `die` there.
sub is_slip ($error, $source) {
    return !ref $error && $error =~ $SLIP && index($source, $1) < 0;
}

# Returns a subroutine's parameter names. Perl does not keep them, so they are read in the source,
# from the signature or the first `my (...) = @_`.
sub parameters ($name, $source) {
    my %lists = $source =~ /\bsub\s+(\w+)\s*(?| \(([^{]*)\)\s*\{ | \{\s*my\s*\(?([^)=;]*)\)?\s*=\s*\@_ )/gx;
    return ($lists{$name} // '') =~ /(?:^|,)\s*([\$%\@]\w+)/g;
}

# Returns the values to pass, matched by name where the subroutine has those names, and else in order.
sub in_order ($arguments, @parameters) {
    return map {@$_} @$arguments if @parameters and $parameters[0] =~ /^%/;
    my %place = map { loosely(substr $parameters[$_], 1) => $_ } keys @parameters;
    my (@values, @rest);
    for my $argument (@$arguments) {
        my $place = $place{ loosely($argument->[0]) };
        defined $place ? ($values[$place] = $argument) : push @rest, $argument;
    }
    $values[$_] //= shift @rest for keys @values;
    @values = map { $_ && $_->[1] } @values, @rest;
    my $ends_in_array = @parameters && @values == @parameters && $parameters[-1] =~ /^\@/;
    push @values, @{ pop @values } if $ends_in_array and ref $values[-1] eq 'ARRAY';
    return @values;
}

# Converts a returned value to what JSON can hold. A blessed hash is marked with "$object".
sub plain ($value) {
    return $value ? \1 : \0 if builtin::is_bool($value);
    my $kind = Scalar::Util::reftype($value) // return $value;
    return $value if JSON::PP::is_bool($value) or $kind eq 'SCALAR' and $$value =~ /^[01]$/;
    return $value->numify if Scalar::Util::blessed($value) and $value->can('numify');
    return [map { plain($_) } @$value] if $kind eq 'ARRAY';
    return "$value" unless $kind eq 'HASH';
    my %fields = map { $_ => plain($value->{$_}) } keys %$value;
    $fields{'$object'} = \1 if Scalar::Util::blessed($value);
    return \%fields;
}

my $json = JSON::PP->new->ascii->canonical;

sub run ($path) {
    my $text = do { local $/; <STDIN> };
    open my $output, '>&:raw', \*STDOUT or refuse("$!\n");
    my $source = source_of($path);
    load($path);
    my $name   = find($json->decode($text =~ /"function":\s*("[^"]*")/));
    my @values = in_order([arguments_in($json, $text)], parameters($name, $source));
    my $reply  = eval {
        my @list = main->can($name)->(@values);
        +{ value => plain(@list > 1 ? \@list : $list[0]) };
    };
    my $error = $@;
    refuse($error) if $error =~ /^Can't locate \S+ in \@INC/;
    print STDERR $error unless $reply;
    $reply //= { (is_slip($error, $source) ? 'slip' : 'error') => "$error" };
    close STDOUT;
    print $output "\n", $json->encode($reply), "\n";
    close $output;
    exit;
}

run(shift @ARGV) unless caller;

# A warm host loads this file once, and calls `run` in each fork. Using JSON::PP here makes it finish
# loading before the forks.
$json->encode($json->decode('{"a": [1, "b", true]}'));
1;
