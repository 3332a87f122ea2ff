# Server Inventory: go through the subnet's hosts and look up each one's reply, so that replies
# from other addresses are never counted.
use v5.36;
use open qw(:std :utf8);

# With a prefix of 24 or more, the hosts differ only in their last number.
sub hosts ($subnet) {
    my ($stem, $network, $prefix) = $subnet =~ m{^(.+)\.(\d+)/(\d+)};
    my $broadcast = $network + 2**(32 - $prefix) - 1;
    return map { "$stem.$_" } $network + 1 .. $broadcast - 1;
}

sub parse_reply ($line) {
    my ($address, $system, $pack) = split /,/, $line, 3;
    return $address => { system => $system, pack => $pack eq '' ? 'none' : $pack };
}

my ($subnet, @lines) = map { tr/\r\n//dr } <STDIN>;
my %reply_from = map { parse_reply($_) } @lines;

my %count;
say 'IP,Status,OS,ServicePack';
for my $host (hosts($subnet)) {
    if (my $reply = $reply_from{$host}) {
        say "$host,up,$reply->{system},$reply->{pack}";
        $count{ $reply->{system} }++;
    }
    else {
        say "$host,unused,,";
    }
}

say '' if %count;
for my $system (sort { $count{$b} <=> $count{$a} or $a cmp $b } keys %count) {
    say "$system: ", '#' x $count{$system}, " $count{$system}";
}
