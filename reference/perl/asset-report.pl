# Covering Your Assets: read each of a server's two replies into a hash of its own, and pick the
# row's fields from them.
use v5.36;
use open qw(:std :utf8);

my $GIGABYTE = 1 << 30;

# Gives undef if there is no such file.
sub read_reply ($path) {
    open my $file, '<', $path or return;
    my %reply;
    while (my $line = <$file>) {
        my ($key, $value) = map { s/^ +| +$//gr } split /:/, $line =~ tr/\r\n//dr, 2;
        $reply{$key} = $value;
    }
    return \%reply;
}

sub csv_field ($text) {
    return $text unless $text =~ /[,"]/;
    return '"' . $text =~ s/"/""/gr . '"';
}

sub csv_row ($name, $system, $bios) {
    my @hardware  = $system->@{qw(Model Manufacturer NumberOfLogicalProcessors)};
    my $gigabytes = int($system->{TotalPhysicalMemory} / $GIGABYTE + 0.5);
    return join ',', map { csv_field($_) } $name, @hardware, $gigabytes, $bios->{SerialNumber};
}

sub log_unreachable ($name) {
    open my $log, '>>', 'Errors.txt' or die "Cannot write Errors.txt: $!";
    say $log $name;
}

say 'ComputerName,Model,Manufacturer,LogicalProcs,PhysicalRAM,BIOSSerial';
while (my $name = <STDIN>) {
    $name =~ tr/\r\n//d;
    my $system = read_reply("computers/$name/system.txt");
    my $bios   = read_reply("computers/$name/bios.txt");
    if ($system && $bios) {
        say csv_row($name, $system, $bios);
    }
    else {
        log_unreachable($name);
    }
}
