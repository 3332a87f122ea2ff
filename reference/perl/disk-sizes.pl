# Sizing up the Disks: print the fixed disks in each reply, and log the computers that give none.
use v5.36;
use Math::BigInt;

my $GIGABYTE   = 1 << 30;
my $FIXED_DISK = 3;

# Rounds by hand, because sprintf would take 25.125 down to 25.12. Products can pass 64 bits.
sub two_decimals ($top, $bottom) {
    my $hundredths = (200 * Math::BigInt->new($top) + $bottom) / (2 * $bottom);
    return sprintf '%d.%02d', $hundredths->bdiv(100);
}

sub report_disks ($name, $path) {
    open my $reply, '<', $path or die "Cannot read $path: $!";
    my (undef, @rows) = <$reply>;
    for my $row (@rows) {
        my ($drive, $type, $size, $free) = split /,/, $row =~ tr/\r\n//dr;
        next unless $type == $FIXED_DISK;
        say join ',', $name, $drive,
            two_decimals($size,       $GIGABYTE),
            two_decimals($free,       $GIGABYTE),
            two_decimals(100 * $free, $size);
    }
}

sub log_unreachable ($name) {
    open my $log, '>>', 'Errors.txt' or die "Cannot write Errors.txt: $!";
    say $log $name;
}

say 'ComputerName,Drive,SizeGB,FreeGB,PercentFree';
while (my $name = <STDIN>) {
    $name =~ tr/\r\n//d;
    my $path = "computers/$name/disks.csv";
    if (-f $path) {
        report_disks($name, $path);
    }
    else {
        log_unreachable($name);
    }
}
