# Loads a Perl file, makes the requested calls, and prints a reply to each.
# judging/calls/protocol.py describes the request and the replies. The reply "slip" reports a mistake
# in the code, such as a misspelt name, and not a deliberate error.
use v5.36;
use B ();
use JSON::PP ();
use Scalar::Util ();
no warnings qw(experimental::builtin recursion);

package WinterGames::Driver;

my $DEEPEST = 100;
my $json    = JSON::PP->new->ascii->allow_nonref->canonical;

# Perl's words for the errors that are mistakes in the code.
my $MISTAKE = qr{\A(?|
      (Undefined\ subroutine)\ (?:&|called)
    | (Too\ (?:few|many)\ arguments\ for\ subroutine)
    | (Can't\ (?:locate\ object|call)\ method)\ "
    | (Can't\ use\ (?:string|an\ undefined\ value))\ .*?as\ an?\ \w+\ ref
    | (Not\ an?\ (?:ARRAY|HASH|CODE|SCALAR|GLOB)\ reference)\ at
)}xs;

# Normalises a name, so that letter case, `_` and `-` do not count.
sub loosely ($name) { lc $name =~ tr/_-//dr }

# Says why the driver cannot go on, and ends it.
sub refuse ($message) {
    print STDERR $message;
    exit 1;
}

# Returns the text of a file.
sub source_of ($path) {
    open my $file, '<', $path or return '';
    local $/;
    return scalar <$file>;
}

# Returns whether Perl raised the error over a mistake. Its errors are strings like those of `die`, so
# one whose words stand in the source is taken to come from a `die` there.
sub is_mistake ($error, $source) {
    return !ref $error && $error =~ $MISTAKE && index($source, $1) < 0;
}

# Runs the file. A module's folder joins @INC, where it would have to be for `use` to find it.
sub load ($path) {
    package main;
    $0 = $path;
    push @INC, $path =~ s{[^/\\]*\z}{}r if $path =~ /\.pm\z/i;
    do $path;
    WinterGames::Driver::refuse($@) if $@;
}

# Returns the full names of the subroutines in these packages.
sub subroutines (@packages) {
    no strict 'refs';
    return grep { defined &$_ } map {
        my $package = $_;
        map {"${package}::$_"} sort grep {/^\w+$/} keys %{"${package}::"};
    } @packages;
}

# Returns the one of the full `names` whose last part spells `wanted`, preferring an exact one and
# then a public one. Returns nothing if none does.
sub spelling ($wanted, @names) {
    my @alike = grep { loosely(s/.*:://r) eq loosely($wanted =~ s/.*:://r) } @names;
    return (grep({/(^|::)\Q$wanted\E$/} @alike), grep({ !/(^|::)_\w*$/ } @alike), @alike)[0];
}

# Refuses a call to something that the file lacks, and lists the `names` that it has.
sub missing ($problem, @names) {
    refuse("$problem: " . (join(', ', map {s/^main:://r} @names) || 'none') . ".\n");
}

# Returns the children of an op, which is a node in the tree that Perl compiles code into.
sub children ($op) {
    return () unless $op->flags & B::OPf_KIDS;
    my @children;
    for (my $child = $op->first; $$child; $child = $child->sibling) { push @children, $child }
    return @children;
}

# Returns the ops at or under `op` whose names match `kind`, in the order of the source.
sub find_ops ($op, $kind) {
    return ($op->name =~ $kind ? $op : ()), map { find_ops($_, $kind) } children($op);
}

# Returns the name, with its sigil, of the variable that an op of the subroutine declares.
sub variable_name ($sub, $op) { $sub->PADLIST->ARRAYelt(0)->ARRAYelt($op->targ)->PV }

# Returns the names that the statement `my (...) = @_` declares, or nothing for any other assignment.
sub names_in_assignment ($sub, $statement) {
    my ($from, $to) = children($statement);
    my ($array) = find_ops($from, qr/^gv$/) or return ();
    # A Perl that is built for threads keeps the glob in the subroutine's pad, and not in the op.
    my $glob = $array->isa('B::PADOP') ? $sub->PADLIST->ARRAYelt(1)->ARRAYelt($array->padix) : $array->gv;
    return () unless $glob->isa('B::GV') and $glob->NAME eq '_';
    return map { $_->name eq 'undef' ? '$' : variable_name($sub, $_) } find_ops($to, qr/^(pad[sah]v|undef)$/);
}

# Returns the names that a signature declares. An unnamed parameter has no op, so each op gives its place.
sub names_in_signature ($sub, $statement) {
    my @names;
    $names[ $_->string($sub) ] = variable_name($sub, $_) for find_ops($statement, qr/^argelem$/);
    return map { $_ // '$' } @names;
}

# Returns a subroutine's parameter names, from its signature or its first `my (...) = @_`, with `$` for
# an unnamed one. They are read in the compiled code, where no comment or default value can mislead.
sub parameters ($code, $is_method) {
    my $sub = B::svref_2object($code);
    return () unless ${ $sub->ROOT };
    my @statements = grep { $_->name !~ /^(next|db)state$/ } map { children($_) } children($sub->ROOT);
    # A method may begin with `my $self = shift`, and otherwise has `$self` as its first parameter.
    my $shifts_self = $is_method && @statements && $statements[0]->name =~ /^(sassign|padsv_store)$/
        && (() = find_ops($statements[0], qr/^shift$/));
    my $first = $statements[ $shifts_self ? 1 : 0 ] // return ();
    my @names = $first->name eq 'aassign' ? names_in_assignment($sub, $first) : names_in_signature($sub, $first);
    shift @names if $is_method and not $shifts_self;
    return @names;
}

# Matches the `given` arguments to parameters, by name where they can and else in order. Returns those
# to pass in order, with undef for a gap, or else those to pass as name and value.
sub binding ($given, @parameters) {
    return (by_name => { map { $_ => $_ } @$given }, in_order => []) if @parameters and $parameters[0] =~ /^%/;
    my %place = map { loosely(substr $parameters[$_], 1) => $_ } keys @parameters;
    my (@ordered, @rest);
    for my $name (@$given) {
        my $place = $place{ loosely($name) };
        defined $place ? ($ordered[$place] = $name) : push @rest, $name;
    }
    $ordered[$_] //= shift @rest for keys @ordered;
    push @ordered, @rest;
    my $ends_in_array = @parameters && @ordered == @parameters && $parameters[-1] =~ /^\@/;
    return (in_order => \@ordered, spread => $ends_in_array ? \1 : \0);
}

# Returns the Time::Piece, in UTC, for a date or a time in ISO 8601.
sub moment ($text) {
    require Time::Local;
    require Time::Piece;
    my ($year, $month, $day, $hour, $minute, $second, @zone) = ($text =~ /\d+/g, (0) x 5);
    my $offset = ($zone[0] * 60 + $zone[1]) * ($text =~ /T.*-/ ? -60 : 60);
    return scalar Time::Piece::gmtime(Time::Local::timegm_modern($second, $minute, $hour, $day, $month - 1, $year) - $offset);
}

# Turns an argument of the request into the Perl value that it stands for.
sub decoded ($value) {
    return [map { decoded($_) } @$value] if ref $value eq 'ARRAY';
    return $value unless ref $value eq 'HASH';
    return { map { decoded($value->{keys}[$_]) => decoded($value->{values}[$_]) } keys $value->{keys}->@* } if $value->{keys};
    return 0 + $value->{float} if $value->{float};
    return join '', map {chr} $value->{codes}->@* if $value->{codes};
    return moment($value->{date} // $value->{datetime}) unless exists $value->{integer};
    require Math::BigInt;
    return Math::BigInt->new($value->{integer});
}

# Writes a number as JSON. Perl prints 15 digits, and some doubles need 17.
sub number ($value) {
    return 'NaN' if $value != $value;
    return $value > 0 ? 'Infinity' : '-Infinity' if $value * 0 != 0;
    my $text = "$value";
    return $text == $value ? "$value" : sprintf '%.17g', $value;
}

# Writes a Time::Piece as JSON, both with its offset from UTC and without, since it always has one.
sub possible_times ($time) {
    my $clock   = sprintf '%04d-%02d-%02dT%s', $time->year, $time->mon, $time->mday, $time->hms;
    my $minutes = int($time->tzoffset) / 60;
    my $zone    = sprintf '%s%02d:%02d', $minutes < 0 ? '-' : '+', abs($minutes) / 60, abs($minutes) % 60;
    return $json->encode({ '$time' => [$clock, "$clock$zone"] });
}

# Writes a returned value, which lies `depth` levels deep, as JSON.
sub encoded ($value, $depth = 0) {
    refuse("The value is nested more than $DEEPEST deep.\n") if $depth > $DEEPEST;
    return $value ? 'true' : 'false' if builtin::is_bool($value) or JSON::PP::is_bool($value);
    return number($value) if builtin::created_as_number($value);
    my $kind = Scalar::Util::reftype($value) // return $json->encode($value);
    return $json->encode($value) if ref $value eq 'SCALAR' and $$value =~ /^[01]$/;
    my $is_object = Scalar::Util::blessed($value);
    return possible_times($value) if $is_object and $value->isa('Time::Piece');
    return $value->is_int ? $value->as_int->bstr : number(0 + $value->numify) if $is_object and $value->can('is_int');
    return number(0 + $value->numify) if $is_object and $value->can('numify');
    return '[' . join(',', map { encoded($_, $depth + 1) } @$value) . ']' if $kind eq 'ARRAY';
    return $json->encode("$value") unless $kind eq 'HASH';
    my @fields = map { $json->encode("$_") . ':' . encoded($value->{$_}, $depth + 1) } sort keys %$value;
    return '{' . join(',', $is_object ? '"$object":true' : (), @fields) . '}';
}

# The state of a run: the file's text, its packages, the class if there is one, the instance that the
# calls so far have made, and a copy of standard output that the file cannot redirect.
my ($source, @packages, $class, $instance, $output);

# Prints one line about the call `number`. `fields` is a JSON object with its other fields.
sub report ($number, $fields) {
    local ($,, $\);
    my $selected = select STDOUT;
    { local $| = 1 }    # This flushes what the file has printed, so that the lines stay in order.
    select $selected;
    print $output qq(\n{"call":$number,), substr($fields, 1), "\n";
}

# Reads the instance's field in place of a method that the class lacks. `methods` are those that it has.
sub read_field ($number, $call, @methods) {
    my $is_hash = (Scalar::Util::reftype($instance) // '') eq 'HASH';
    my @fields  = $is_hash ? sort grep { !/^_/ } keys %$instance : ();
    my $field   = !$call->{arguments}{keys}->@* && spelling($call->{function}, @fields)
        or missing("There is no method or property $call->{function}. The class has", map({s/.*:://r} @methods), @fields);
    report($number, $json->encode({ function => $field, property => \1 }));
    return $instance->{$field};
}

# Returns the full `name` of a subroutine as a user would type it in a call.
sub name_to_type ($name) {
    my $short = $name =~ s/.*:://r;
    return $short if $class;
    # A subroutine that is named like one of Perl's own, such as `pop`, must be typed with its package.
    my $needs_package = $name ne "main::$short" || eval { my $known = prototype "CORE::$short"; 1 };
    return $needs_package ? $name : $short;
}

# Reports how the call is made, makes it, and returns the list that it returns.
sub invoke ($number, $call) {
    my ($wanted, $given) = ($call->{function}, decoded($call->{arguments}));
    my @names = subroutines($class ? mro::get_linear_isa($class)->@* : @packages);
    my $name  = spelling($wanted, @names);
    return read_field($number, $call, @names) if $class and not $name;
    $name or missing("There is no subroutine $wanted. The file defines", @names);
    my $code = \&$name;
    # A constructor that the file did not write, such as one from Moo, takes names and values.
    my $is_generated = $call->{new} && $source !~ /\bsub\s+new\b/;
    my %how   = binding($call->{arguments}{keys}, $is_generated ? '%fields' : parameters($code, $class));
    my $shown = $call->{new} ? $class : name_to_type($name);
    my @values = $how{by_name} ? map { $_ => $given->{$_} } $call->{arguments}{keys}->@*
        : map { defined ? $given->{$_} : undef } $how{in_order}->@*;
    push @values, @{ pop @values } if ${ $how{spread} // \0 } and ref $values[-1] eq 'ARRAY';
    report($number, $json->encode({ function => $shown, %how }));
    return $instance = $code->($class, @values) if $call->{new};
    return $code->($class ? $instance // $class : (), @values);
}

# Makes the call, and returns the JSON of the reply that tells its value, error or mistake.
sub reply ($number, $call) {
    my @list;
    # The value is written outside the `eval`, so that an error in that never passes for the call's.
    return '{"value":[' . join(',', map { encoded($_) } $call->{void} ? () : @list) . '],"unrolled":true}'
        if eval { @list = invoke($number, $call); 1 };
    my $error = $@;
    refuse($error) if $error =~ /^Can't locate \S+ in \@INC/;
    my $message = "$error" =~ s/ at (?:(?! at ).)+ line \d+(?:, <\w*> \w+ \d+)?\.\n.*//sr =~ s/\n\z//r;
    return $json->encode({ (is_mistake($error, $source) ? 'slip' : 'error') => $message, trace => "$error" });
}

# Loads the file, and answers the request on standard input.
sub run ($path) {
    my $request = $json->decode(do { local $/; <STDIN> });
    open $output, '>&:raw', \*STDOUT or refuse("$!\n");
    select((select($output), $| = 1)[0]);
    $source = source_of($path);
    load($path);
    my %seen;
    @packages = grep { !$seen{$_}++ and subroutines($_) } 'main', $source =~ /\b(?:package|class)\s+([\w:]+)\s*[;{:v\d]/g;
    if (my $wanted = $request->{class}) {
        require mro;
        $class = spelling($wanted, @packages) // ($wanted->can('new') && $wanted)
            or missing("There is no package $wanted. The file defines", grep { $_ ne 'main' } @packages);
    }
    my $failed_new;
    while (my ($number, $call) = each $request->{calls}->@*) {
        my $reply = $failed_new && !$call->{new} ? $failed_new : reply($number, $call);
        $failed_new = $reply =~ /^\{"value"/ ? undef : $reply if $call->{new};
        report($number, $reply);
        last if $reply =~ /^\{"slip"/;
    }
    exit;
}

run(shift @ARGV) unless caller;

# A warm host loads this file once, and calls `run` in each fork. Using JSON::PP here makes it finish
# loading before the forks.
$json->encode($json->decode('{"a": [1, "b", true]}'));
1;
