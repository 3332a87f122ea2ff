# Security Footprint: hold both records as hashes by path, and compare them path by path.
# Paths stay as UTF-8 bytes, which sort in the order of their code points.
use v5.36;
use Digest::SHA;
use File::Find qw(find);
use List::Util qw(sum0 uniq);
use POSIX      qw(strftime);
use File::stat;

my @COLUMNS = qw(Path Size Modified SHA256);

sub describe ($path) {
    my $stat = stat $path;
    return {
        Path     => $path =~ s{^machine/}{}r,
        Size     => $stat->size,
        Modified => strftime('%Y-%m-%dT%H:%M:%SZ', gmtime $stat->mtime),
        SHA256   => Digest::SHA->new(256)->addfile($path, 'b')->hexdigest,
    };
}

sub files_in ($folder) {
    my @paths;
    find({ wanted => sub { push @paths, $_ if -f }, no_chdir => 1 }, "machine/$folder");
    return map { describe($_) } @paths;
}

sub read_record ($path) {
    open my $csv, '<', $path or return;
    my (undef, @rows) = <$csv>;
    my %record;
    for my $row (@rows) {
        my %file;
        @file{@COLUMNS} = split /,/, $row =~ tr/\r\n//dr;
        $record{ $file{Path} } = \%file;
    }
    return %record;
}

sub write_record ($path, %record) {
    open my $csv, '>', $path or die "Cannot write $path: $!";
    say $csv join ',', @COLUMNS;
    say $csv join ',', $record{$_}->@{@COLUMNS} for sort keys %record;
}

sub change ($old, $new) {
    return "Added: $new->{Path}"   unless $old;
    return "Removed: $old->{Path}" unless $new;
    return "Changed: $new->{Path}" if $old->{SHA256} ne $new->{SHA256};
    return "Touched: $new->{Path}" if $old->{Modified} ne $new->{Modified};
    return;
}

my %footprint;
while (my $folder = <STDIN>) {
    $folder =~ tr/\r\n//d;
    my @files = files_in($folder);
    $footprint{ $_->{Path} } = $_ for @files;
    printf "%s: files %d, bytes %d\n", $folder, scalar @files, sum0 map { $_->{Size} } @files;
}
write_record('footprint.csv', %footprint);

my %baseline = read_record('baseline.csv');
my @paths    = uniq keys %baseline, keys %footprint;
my @changes  = map { change($baseline{$_}, $footprint{$_}) } sort @paths;
say for @changes;
say 'Changes: ', scalar @changes;
