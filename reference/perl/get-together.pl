# Let's Get Together: copy the first line of each text file, as raw bytes, and end it with CRLF.
use v5.36;

sub text_files ($folder) {
    opendir my $listing, $folder or die "Cannot list $folder: $!";
    my @names = sort { lc $a cmp lc $b } grep { /\.txt\z/i } readdir $listing;
    return grep { -f } map { "$folder/$_" } @names;
}

# An empty file gives an empty list.
sub first_line ($path) {
    open my $file, '<:raw', $path or die "Cannot read $path: $!";
    my $line = <$file> // return;
    return $line =~ s/\r?\n//r;
}

sub write_lines ($path, @lines) {
    open my $file, '>:raw', $path or die "Cannot write $path: $!";
    print {$file} "$_\r\n" for @lines;
    close $file or die "Cannot write $path: $!";
}

write_lines('Temp/Newfile.txt', map { first_line($_) } text_files('Scripts'));
