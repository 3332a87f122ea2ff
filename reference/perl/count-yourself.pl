# Count Yourself In: read the source as UTF-8, and count all but the line ends and byte order mark.
use v5.36;

sub read_source ($path) {
    open my $file, '<:utf8', $path or die "Cannot read $path: $!";
    return join '', <$file>;
}

sub count_characters ($source) {
    return length $source =~ s/\A\N{U+FEFF}|[\r\n]//gr;
}

say count_characters(read_source($ARGV[0]));
