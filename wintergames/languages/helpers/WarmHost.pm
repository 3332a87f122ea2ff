# The warm host for Perl. For each script it starts again in place, as `perl -MWarmHost script`,
# loads the modules that the script begins with, and forks for each case. A fork returns from
# `import`, and Perl goes on to compile and run the script as its main program.
# execution/host.py describes the requests and the replies.
package WarmHost;
use v5.36;

# These modules are safe to load before a fork.
my %PRELOADABLE = map { $_ => 1 } qw(
    autodie bigint builtin constant feature integer open strict utf8 warnings
    Carp Data::Dumper Encode File::Basename File::Copy File::Find File::Path File::Spec JSON::PP
    List::Util Math::BigFloat Math::BigInt POSIX Scalar::Util Text::ParseWords Text::Wrap
    Time::Local Time::Piece Unicode::Normalize
);

sub content ($path) {
    open my $file, '<:raw', $path or return '';
    local $/;
    return scalar <$file>;
}

# Loads the preloadable modules among the `use` lines that the script begins with.
sub preload ($source) {
    for my $line (split /\n/, $source) {
        next if $line =~ /^\s*(#|$)/;
        my ($module) = $line =~ /^use\s+([\w:.]+)/ or last;
        last if $module eq 'lib';
        next unless $PRELOADABLE{$module};
        my @modules = ($module, $line =~ /:encoding/ ? qw(PerlIO PerlIO::encoding) : ());
        eval { require(s{::}{/}gr . '.pm') } for @modules;
    }
}

# Returns Perl's own handle on the script, which must be rewound because each fork reads it.
sub open_script () {
    my $identity = join ' ', (stat $0)[0, 1];
    for my $descriptor (3 .. 255) {
        open my $file, '<&', $descriptor or next;
        return $file if join(' ', (stat $file)[0, 1]) eq $identity;
    }
    exit;
}

sub reply ($marker, $status) {
    open my $output, '>&:raw', 1 or exit;
    syswrite $output, "$marker$status\n";
}

# Returns the path in the next request. Exits once the kit has closed the pipe.
sub read_request ($descriptor) {
    open my $requests, '<&:raw', $descriptor or exit;
    my $line = '';
    until ($line =~ /\n\z/) {
        sysread $requests, $line, 4096, length $line or exit;
    }
    return substr $line, 0, -1;
}

# Replaces this process with a Perl whose main program is the script, or its driver.
sub start_again ($descriptor, $marker, $script) {
    my $folder = __FILE__ =~ s{/[^/]*\z}{}r;
    exec $^X, "-I$folder", "-MWarmHost=$descriptor,$marker", $ENV{WINTERGAMES_DRIVER} // (), $script;
}

# Serves requests for one script. Perl calls this for `-MWarmHost`, and it returns only in a fork.
sub import ($class, $descriptor, $marker) {
    shift @INC;
    delete $INC{'WarmHost.pm'};
    my $program = $ARGV[0] // $0;    # Under a driver, the program is the first argument.
    my ($source, $script) = (content($program), open_script());
    my $start = sysseek $script, 0, 1;
    preload($source);
    require $0 if @ARGV;
    while (my $child = fork // exit) {
        waitpid $child, 0;
        reply($marker, $? ? 1 : 0);
        my $path = read_request($descriptor);
        start_again($descriptor, $marker, $path) if $path ne $program or content($path) ne $source;
        sysseek $script, $start, 0;
    }
    ($^T, $?, $!) = (time, 0, 0);
    WinterGames::Driver::run(shift @ARGV) if @ARGV;
}

# The kit starts this file as a program, which only waits for the first request.
unless (caller) {
    my ($descriptor, $marker) = @ARGV;
    reply($marker, 0);
    start_again($descriptor, $marker, read_request($descriptor));
}

1;
