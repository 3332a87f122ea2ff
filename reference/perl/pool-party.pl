# Pool Party: read each CSV line into a hash by column name, and multiply the sizes.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(mesh);

sub csv_cells ($line) {
    my @cells = $line =~ /(?:"[^"]*")+|[^,\r\n]+/g;
    return map { /^"(.*)"$/ ? $1 =~ s/""/"/gr : $_ } @cells;
}

sub parse_pools ($header, @lines) {
    my @columns = csv_cells($header);
    return map { +{ mesh \@columns, [ csv_cells($_) ] } } @lines;
}

sub litres ($pool) {
    my $depth = $pool->{Slope} eq 'Yes' ? ($pool->{SStart} + $pool->{SEnd}) / 2 : $pool->{Depth};
    return 1000 * $pool->{Length} * $pool->{Width} * $depth;
}

sub report ($pool) {
    return sprintf "Name: %s\nVolume in Liters: %d\n", $pool->{Customer}, litres($pool);
}

print join "\n", map { report($_) } parse_pools(<STDIN>);
